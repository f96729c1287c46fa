import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useStill } from '../../platform/hooks.ts';
import { SpriteCanvas } from './sprite-canvas.tsx';
import { type Stakes, sceneOf, stacksOf, type TimedStack, timed } from './stack-scene.ts';

/** The chips on the tapis. A canvas cannot be read, so `data-stacks` says what it shows. */
export function Stacks(stakes: Stakes): JSX.Element {
  const still = useStill();
  const last = useRef<TimedStack[]>();
  const stacks = stacksOf(stakes);
  const shown = timed(stacks, last.current, performance.now());
  last.current = shown;
  const description = JSON.stringify(stacks);
  return (
    <div class="stacks" aria-hidden="true" data-stacks={description}>
      <SpriteCanvas
        subject={`${stakes.orientation} ${still} ${description}`}
        sceneAt={(surface, now) => sceneOf(shown, stakes.orientation, surface, still ? Number.POSITIVE_INFINITY : now)}
      />
    </div>
  );
}
