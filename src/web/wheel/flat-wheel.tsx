import './wheel.css';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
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
}

/** Seen from above. Its layers are painted once, and only their transforms change. */
export function FlatWheel({ poseNow, lit, marks = [], label, outOfShot }: Props): JSX.Element {
  const rotor = useRef<HTMLDivElement>(null);
  const ball = useRef<HTMLDivElement>(null);
  const art = useMemo(() => ({ bowl: <Bowl />, rotor: <Rotor /> }), []);

  function paint(): void {
    if (!rotor.current || !ball.current) return;
    const pose = poseNow();
    const angle = 2 * Math.PI * pose.ball;
    const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((unit) => (50 * pose.radius * unit).toFixed(3));
    rotor.current.style.transform = `rotate(${(pose.rotor % 1).toFixed(5)}turn)`;
    // A ball in the air is nearer.
    ball.current.style.transform = `translate(${x}%, ${y}%) scale(${(1 + 3 * pose.jump).toFixed(3)})`;
    ball.current.style.opacity = String(pose.opacity);
  }
  useFrames(paint, lit, !outOfShot);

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
