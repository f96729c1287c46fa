import './wheel.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Bowl, Rotor, slice } from './artwork.tsx';
import { type Pose, pocketAngle } from './motion.ts';
import type { Mark } from './picture.ts';
import { useFrames } from './use-frames.ts';

interface Props {
  readonly poseNow: () => Pose;
  readonly lit: number | null;
  readonly marks?: readonly Mark[];
  readonly label?: string;
  /** Out of shot, it stays painted but transparent, so that a cut to it costs nothing. */
  readonly outOfShot?: boolean;
  /** Given while nothing can disturb the wheel. The browser then turns it for a while, and leaves the page's frames free. */
  readonly poseIn?: (ms: number) => Pose;
}

const COASTING_STEP_MS = 250;
const COASTING_STEPS = 20;

const rotorTransform = (turns: number): string => `rotate(${turns.toFixed(5)}turn)`;

function ballTransform({ ball, radius, jump }: Pose): string {
  const angle = 2 * Math.PI * ball;
  const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((unit) => (50 * radius * unit).toFixed(3));
  // A ball in the air is nearer.
  return `translate(${x}%, ${y}%) scale(${(1 + 3 * jump).toFixed(3)})`;
}

/** Seen from above. Its layers are painted once, and only their transforms change. */
export function FlatWheel({ poseNow, lit, marks = [], label, outOfShot, poseIn }: Props): JSX.Element {
  const rotor = useRef<HTMLDivElement>(null);
  const ball = useRef<HTMLDivElement>(null);
  const art = useMemo(() => ({ bowl: <Bowl />, rotor: <Rotor /> }), []);

  function paint(): void {
    if (!rotor.current || !ball.current) return;
    const pose = poseNow();
    rotor.current.style.transform = rotorTransform(pose.rotor % 1);
    ball.current.style.transform = ballTransform(pose);
    ball.current.style.opacity = String(pose.opacity);
  }
  const [coasting, setCoasting] = useState(false);
  useFrames(paint, lit, !outOfShot && !coasting);

  useEffect(() => {
    if (!poseIn || !rotor.current || !ball.current) return undefined;
    const poses = Array.from({ length: COASTING_STEPS + 1 }, (_, step) => poseIn(step * COASTING_STEP_MS));
    const timing = { duration: COASTING_STEPS * COASTING_STEP_MS, fill: 'forwards' } as const;
    const turning = rotor.current.animate({ transform: poses.map((pose) => rotorTransform(pose.rotor)) }, timing);
    const riding = ball.current.animate({ transform: poses.map(ballTransform) }, timing);
    function stop(): void {
      setCoasting(false);
      turning.cancel();
      riding.cancel();
    }
    turning.onfinish = stop;
    setCoasting(true);
    return stop;
  }, [poseIn !== undefined, lit]);

  return (
    <div
      class={outOfShot ? 'wheel out-of-shot' : 'wheel'}
      role="img"
      aria-label={label}
      aria-hidden={!label || outOfShot}
    >
      {art.bowl}
      <div class="rotor" ref={rotor}>
        {art.rotor}
        <svg viewBox="-100 -100 200 200" aria-hidden="true">
          {lit !== null && <path class="winner" d={slice(lit, 43.5, 69)} />}
          {marks.map(({ number, colour }) => (
            <g key={number} class="hoped" style={{ color: colour }}>
              <path d={slice(number, 56.5, 68.5)} />
              <polygon
                points="0,-42.3 3.8,-34 -3.8,-34"
                transform={`rotate(${(360 * pocketAngle(number)).toFixed(2)})`}
              />
            </g>
          ))}
        </svg>
      </div>
      <div class="sheen" />
      <div class="orbit" ref={ball}>
        <div class="ball" />
      </div>
    </div>
  );
}
