import './wheel.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Bowl, Rotor, slice } from './artwork.tsx';
import { type Pose, pocketAngle } from './motion.ts';
import type { Mark } from './picture.ts';
import { type StyleIn, useMotion } from './use-motion.ts';

interface Props {
  /** The pose so long from now. */
  readonly poseIn: (ms: number) => Pose;
  readonly lit: number | null;
  readonly marks?: readonly Mark[];
  readonly label?: string;
  /** Out of shot, it stays painted but transparent, so that a cut to it costs nothing. */
  readonly outOfShot?: boolean;
}

function rotorStyle(poseIn: Props['poseIn']): StyleIn {
  // Whole turns would leave no precision for the rest.
  const turned = Math.round(poseIn(0).rotor);
  return (ms) => ({ transform: `rotate(${(poseIn(ms).rotor - turned).toFixed(5)}turn)` });
}

function ballStyle({ ball, radius, jump, opacity }: Pose): ReturnType<StyleIn> {
  const angle = 2 * Math.PI * ball;
  const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((unit) => (50 * radius * unit).toFixed(3));
  // A ball in the air is nearer.
  return { transform: `translate(${x}%, ${y}%) scale(${(1 + 3 * jump).toFixed(3)})`, opacity: opacity.toFixed(2) };
}

/** Seen from above. Its layers are painted once, and only their transforms change. */
export function FlatWheel({ poseIn, lit, marks = [], label, outOfShot }: Props): JSX.Element {
  const art = useMemo(() => ({ bowl: <Bowl />, rotor: <Rotor /> }), []);
  const styles = useMemo(
    () => (outOfShot ? undefined : { rotor: rotorStyle(poseIn), ball: (ms: number) => ballStyle(poseIn(ms)) }),
    [poseIn, outOfShot],
  );
  const rotor = useMotion(styles?.rotor);
  const ball = useMotion(styles?.ball);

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
