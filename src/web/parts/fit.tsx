import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** One line of users' text, shrunk until it fits: nobody wants their name cut short on the big screen. */
export function Fit({ text }: { text: string }): JSX.Element {
  const outer = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = outer.current;
    const line = box?.querySelector('bdi');
    if (!box || !line || text === '') return undefined;
    const fit = (): void => {
      line.style.fontSize = '';
      // Letters' widths are rounded, so one division may not be enough.
      for (let scale = 1; line.offsetWidth > box.clientWidth && scale > 0.2; ) {
        scale *= Math.min(0.98, box.clientWidth / line.offsetWidth);
        line.style.fontSize = `${scale}em`;
      }
    };
    const observer = new ResizeObserver(() => {
      fit();
      // Asked here, where the page is laid out already: anywhere else, asking would force a layout.
      if (document.fonts.status === 'loading') void document.fonts.ready.then(fit);
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [text]);
  return (
    <span class="fit" ref={outer}>
      <span>
        <bdi>{text}</bdi>
      </span>
    </span>
  );
}
