import './wheel-view.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Table } from '../../table/state.ts';
import { common } from '../i18n/words.ts';
import { FlatWheel } from '../wheel/flat-wheel.tsx';
import { frameWatch } from '../wheel/frame-watch.ts';
import type { Pose } from '../wheel/motion.ts';
import { halfHeight, type Mark, type Picture } from '../wheel/picture.ts';
import type { Renderer } from '../wheel/three/renderer.ts';
import { useFrames } from '../wheel/use-frames.ts';
import { dropSlowRenderer, useRenderer } from '../wheel/use-renderer.ts';
import { useStill } from '../wheel/wheel.tsx';
import { type Frame, pictureAt } from './camera.ts';

interface ViewProps {
  readonly pictureNow: () => Picture;
  readonly marks: readonly Mark[];
  readonly lit: number | null;
}

function InDepth({
  renderer,
  pictureNow,
  marks,
  lit,
  still,
}: ViewProps & { renderer: Renderer; still: boolean }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const isSlow = useMemo(frameWatch, []);
  const drawn = useRef('');
  useLayoutEffect(() => box.current?.append(renderer.canvas), [renderer]);
  useFrames((time) => {
    const { clientWidth = 0, clientHeight = 0 } = box.current ?? {};
    const picture = pictureNow();
    const looks = JSON.stringify([picture, marks, clientWidth, clientHeight]);
    if (clientHeight > 0 && looks !== drawn.current) renderer.draw(picture, marks, clientWidth, clientHeight);
    drawn.current = looks;
    if (isSlow(time) && !still) dropSlowRenderer();
  }, lit);
  return <div class="in-depth" ref={box} />;
}

/** The most that the camera closes in during the drop. */
const MOST_ZOOM = 1.35;

/** The same framing from straight above. The wheel is painted once for a shot, at its largest, and only scaled down. */
function Flat({ pictureNow, marks, lit }: ViewProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const lens = useRef<HTMLDivElement>(null);
  const painted = useRef({ subject: '', radius: 0 });
  useFrames(() => {
    if (!box.current || !lens.current) return;
    const { clientWidth: width, clientHeight: height } = box.current;
    const { framing } = pictureNow();
    const fromAbove = { ...framing, down: framing.down * (1 + framing.tilt ** 2 / 3) };
    const wanted = height / 2 / halfHeight(fromAbove, width / height);
    // A pocket is painted far larger than the screen, so that camera stands still.
    const onPocket = framing.focus > 0;
    const subject = `${width} ${height} ${onPocket}`;
    if (subject !== painted.current.subject) {
      painted.current = { subject, radius: Math.round(wanted * (onPocket ? 1.05 : MOST_ZOOM)) };
      lens.current.style.setProperty('--wheel', `${2 * painted.current.radius}px`);
      lens.current.classList.toggle('standing', onPocket);
    }
    const radius = onPocket ? painted.current.radius : wanted;
    const [x, y] = [framing.shift[0] * width, framing.shift[1] * height + framing.focus * radius].map(Math.round);
    lens.current.style.transform = `translate(${x}px, ${y}px) scale(${(radius / painted.current.radius).toFixed(4)})`;
  }, lit);
  function poseNow(): Pose {
    const { pose, framing } = pictureNow();
    return { ...pose, rotor: pose.rotor - framing.up, ball: pose.ball - framing.up };
  }
  return (
    <div class="flat" ref={box}>
      <div ref={lens}>
        <FlatWheel poseNow={poseNow} lit={lit} marks={marks} />
      </div>
    </div>
  );
}

interface Props {
  readonly table: Table;
  readonly time: { now(): number };
  /** Out of shot, nothing is drawn, and the wheel in depth is made ready. */
  readonly shown: boolean;
  readonly frame: Frame;
  readonly marks?: readonly Mark[];
}

/** The wheel as the camera sees it: in depth if this device can, and otherwise flat. */
export function WheelView({ table, time, shown, frame, marks = [] }: Props): JSX.Element | null {
  const still = useStill();
  const pictureNow = (): Picture => pictureAt(table, time.now(), { frame, still });
  const renderer = useRenderer(pictureNow);
  if (!shown) return null;
  const lit = table.draw?.number ?? null;
  return (
    <div class={`wheel-view ${frame}`} role="img" aria-label={common().wheel} data-renderer={renderer ? '3d' : 'flat'}>
      {renderer ? (
        <InDepth {...{ renderer, pictureNow, marks, lit, still }} />
      ) : (
        <Flat {...{ pictureNow, marks, lit }} />
      )}
    </div>
  );
}
