import './wheel-view.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { useSize, useStill } from '../../platform/hooks.ts';
import { common } from '../../platform/language/words.ts';
import { useReveal } from '../ritual/reveal.ts';
import { type Frame, pictureAt } from './camera.ts';
import { FlatView } from './flat-view.tsx';
import { frameWatch } from './frame-watch.ts';
import type { Mark, Picture } from './picture.ts';
import type { Renderer } from './three/renderer.ts';
import { useFrames } from './use-frames.ts';
import { dropSlowRenderer, useRenderer } from './use-renderer.ts';

interface DepthProps {
  readonly renderer: Renderer;
  readonly pictureNow: () => Picture;
  readonly marks: readonly Mark[];
  readonly still: boolean;
}

function InDepth({ renderer, pictureNow, marks, still }: DepthProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const isSlow = useMemo(frameWatch, []);
  const drawn = useRef('');
  useLayoutEffect(() => box.current?.append(renderer.canvas), [renderer]);
  useFrames((time) => {
    const picture = pictureNow();
    const looks = JSON.stringify([picture, marks, width, height]);
    if (height > 0 && looks !== drawn.current) renderer.draw(picture, marks, width, height);
    drawn.current = looks;
    if (isSlow(time) && !still) dropSlowRenderer();
  }, `${pictureNow().lit} ${height}`);
  return <div class="in-depth" ref={box} />;
}

interface Props {
  readonly view: GameView;
  readonly time: { now(): number };
  /** Out of shot, nothing is drawn, and the wheel is made ready. */
  readonly shown: boolean;
  readonly frame: Frame;
  readonly marks?: readonly Mark[];
}

/** The wheel as the camera sees it: in depth if this device can, and otherwise flat. */
export function WheelView({ view, time, shown, frame, marks = [] }: Props): JSX.Element | null {
  const still = useStill();
  // The camera cuts as the result is told, whether or not the screen round it redraws.
  useReveal(view, time);
  const pictureNow = (aheadMs = 0): Picture => pictureAt(view, time.now() + aheadMs, { frame, still });
  const renderer = useRenderer(pictureNow);
  if (!shown && (renderer || frame === 'round')) return null;
  return (
    <div class={`wheel-view ${frame}`} role="img" aria-label={common().wheel} data-renderer={renderer ? '3d' : 'flat'}>
      {renderer ? (
        <InDepth {...{ renderer, pictureNow, marks, still }} />
      ) : (
        <FlatView pictureIn={pictureNow} {...{ marks, frame, shown }} />
      )}
    </div>
  );
}
