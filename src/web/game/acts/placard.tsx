import './placard.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useSize } from '../../platform/hooks.ts';

/** The em that its content is drawn on, in a wide box. */
const LYING = { width: 104, height: 37 };
const STANDING_WIDTH = 56;
const WIDE = 1.5;

interface Props {
  readonly label: string;
  readonly kind: 'winners' | 'interval';
  /** In em, when the box is not wide. */
  readonly standingHeight: number;
  readonly children: ComponentChildren;
}

/** Fills its parent, in the largest type that fits. What is left to it depends on the screen and on the players. */
export function Placard({ label, kind, standingHeight, children }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const { width, height } = useSize(box);
  const lies = width > WIDE * height;
  const drawnOn = lies ? LYING : { width: STANDING_WIDTH, height: standingHeight };
  const fontSize = Math.min(width / drawnOn.width, height / drawnOn.height);
  return (
    <section ref={box} class="placard" aria-label={label}>
      <div class={kind} data-standing={!lies || undefined} style={{ fontSize: `${fontSize}px` }}>
        {fontSize > 0 && children}
      </div>
    </section>
  );
}
