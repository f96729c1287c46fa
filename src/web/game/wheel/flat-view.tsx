import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Size, useSize } from '../../platform/hooks.ts';
import { closestFraming, type Frame } from './camera.ts';
import { FlatWheel } from './flat-wheel.tsx';
import type { Pose } from './motion.ts';
import { type Framing, halfHeight, type Mark, type Picture } from './picture.ts';
import { useMotion } from './use-motion.ts';

interface Props {
  readonly pictureIn: (ms: number) => Picture;
  readonly marks: readonly Mark[];
  readonly frame: Frame;
  readonly shown: boolean;
}

const SHOTS = ['wheel', 'pocket'] as const;
const shotOf = ({ focus }: Framing): (typeof SHOTS)[number] => (focus > 0 ? 'pocket' : 'wheel');

/** In pixels, for the same framing seen from straight above. */
function radiusOf(framing: Framing, { width, height }: Size): number {
  const fromAbove = { ...framing, down: framing.down * (1 + framing.tilt ** 2 / 3) };
  return height === 0 ? 1 : height / 2 / halfHeight(fromAbove, width / height);
}

/** One shot's wheel: painted once, at its largest, and only scaled down. A pocket's is too large even for that. */
function FlatShot(props: Props & { shot: (typeof SHOTS)[number]; size: Size; lit: number | null }): JSX.Element {
  const { pictureIn, marks, frame, shown, shot, size, lit } = props;
  const painted = Math.round(radiusOf(closestFraming(frame, shot), size));

  /** What comes after the cut is not for this wheel to show. */
  function ownPictureIn(ms: number): Picture {
    const picture = pictureIn(ms);
    return shotOf(picture.framing) === shot ? picture : pictureIn(0);
  }

  function lensStyle(ms: number): { transform: string } {
    const { framing } = ownPictureIn(ms);
    const radius = shot === 'pocket' ? painted : radiusOf(framing, size);
    const x = Math.round(framing.shift[0] * size.width);
    const y = Math.round(framing.shift[1] * size.height + framing.focus * radius);
    return { transform: `translate(${x}px, ${y}px) scale(${(radius / painted).toFixed(4)})` };
  }

  function poseIn(ms: number): Pose {
    const { pose, framing } = ownPictureIn(ms);
    return { ...pose, rotor: pose.rotor - framing.up, ball: pose.ball - framing.up };
  }

  const lens = useMotion(shown ? lensStyle : undefined);
  return (
    <div ref={lens} class={shot === 'pocket' ? 'standing' : undefined} style={{ '--wheel': `${2 * painted}px` }}>
      <FlatWheel poseIn={poseIn} lit={lit} marks={shot === 'wheel' ? marks : []} outOfShot={!shown} />
    </div>
  );
}

/** The camera's picture with no depth. On a whole screen, both shots are kept ready. */
export function FlatView(props: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const { framing, lit } = props.pictureIn(0);
  const current = shotOf(framing);
  return (
    <div class="flat" ref={box}>
      {(props.frame === 'round' ? ([current] as const) : SHOTS).map((shot) => {
        const shown = props.shown && shot === current;
        return <FlatShot key={shot} {...props} {...{ shot, size, shown }} lit={shown ? lit : null} />;
      })}
    </div>
  );
}
