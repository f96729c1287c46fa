import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Size, useSize } from '../../platform/use-size.ts';
import { closestFraming, type Frame } from './camera.ts';
import { FlatWheel } from './flat-wheel.tsx';
import type { Pose } from './motion.ts';
import { type Framing, halfHeight, type Mark, type Picture } from './picture.ts';

interface Props {
  readonly pictureNow: () => Picture;
  readonly marks: readonly Mark[];
  readonly frame: Frame;
  readonly shown: boolean;
}

const SHOTS = ['wheel', 'pocket'] as const;

/** In pixels, for the same framing seen from straight above. */
function radiusOf(framing: Framing, { width, height }: Size): number {
  const fromAbove = { ...framing, down: framing.down * (1 + framing.tilt ** 2 / 3) };
  return height === 0 ? 1 : height / 2 / halfHeight(fromAbove, width / height);
}

/** One shot's wheel: painted once, at its largest, and only scaled down. A pocket's is too large even for that. */
function FlatShot(props: Props & { shot: (typeof SHOTS)[number]; size: Size; lit: number | null }): JSX.Element {
  const { pictureNow, marks, frame, shown, shot, size, lit } = props;
  const lens = useRef<HTMLDivElement>(null);
  const painted = Math.round(radiusOf(closestFraming(frame, shot), size));

  function aim(): Pose {
    const { pose, framing } = pictureNow();
    const radius = shot === 'pocket' ? painted : radiusOf(framing, size);
    const x = Math.round(framing.shift[0] * size.width);
    const y = Math.round(framing.shift[1] * size.height + framing.focus * radius);
    lens.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${(radius / painted).toFixed(4)})`);
    return { ...pose, rotor: pose.rotor - framing.up, ball: pose.ball - framing.up };
  }

  return (
    <div ref={lens} class={shot === 'pocket' ? 'standing' : undefined} style={{ '--wheel': `${2 * painted}px` }}>
      <FlatWheel poseNow={aim} lit={lit} marks={shot === 'wheel' ? marks : []} outOfShot={!shown} />
    </div>
  );
}

/** The camera's picture with no depth. On a whole screen, both shots are kept ready. */
export function FlatView(props: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const { framing, lit } = props.pictureNow();
  const current = framing.focus > 0 ? 'pocket' : 'wheel';
  return (
    <div class="flat" ref={box}>
      {(props.frame === 'round' ? ([current] as const) : SHOTS).map((shot) => {
        const shown = props.shown && shot === current;
        return <FlatShot key={shot} {...props} {...{ shot, size, shown }} lit={shown ? lit : null} />;
      })}
    </div>
  );
}
