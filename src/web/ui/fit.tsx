import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { directionOf } from '../platform/language/isolate.ts';

/** Each box on the page, and the size at which its text was last fitted. */
const boxes = new Map<Element, string>();

function fit(box: Element): void {
  const line = box.querySelector('bdi');
  if (!line) return;
  line.style.fontSize = '';
  // Letters' widths are rounded, so one division may not be enough.
  for (let scale = 1; line.offsetWidth > box.clientWidth && scale > 0.2; ) {
    scale *= Math.min(0.98, box.clientWidth / line.offsetWidth);
    line.style.fontSize = `${scale}em`;
  }
}

const sizeOf = ({ contentRect }: ResizeObserverEntry): string => `${contentRect.width} ${contentRect.height}`;

const observer = new ResizeObserver((entries) => {
  const resized = entries.filter((entry) => boxes.get(entry.target) !== sizeOf(entry));
  if (resized.length === 0) return;
  // Fitting one box can resize any other, as when a scroll bar goes. If that one is observed, it is a loop error.
  observer.disconnect();
  requestAnimationFrame(() => {
    for (const box of boxes.keys()) observer.observe(box);
  });
  for (const entry of resized) {
    boxes.set(entry.target, sizeOf(entry));
    fit(entry.target);
    // Measured here, where the page is already laid out. Anywhere else, it would force a layout.
    if (document.fonts.status === 'loading') void document.fonts.ready.then(() => fit(entry.target));
  }
});

/** One line of users' text, shrunk until it fits: nobody wants their name cut short on the big screen. */
export function Fit({ text }: { text: string }): JSX.Element {
  const outer = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = outer.current;
    if (!box || text === '') return undefined;
    boxes.set(box, '');
    observer.observe(box);
    return () => {
      boxes.delete(box);
      observer.unobserve(box);
    };
  }, [text]);
  return (
    <span class="fit" ref={outer}>
      <span>
        <bdi dir={directionOf(text)}>{text}</bdi>
      </span>
    </span>
  );
}
