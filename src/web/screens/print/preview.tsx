import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printWords } from '../../platform/language/words.ts';
import { AREA, PAPERS, type Paper, pageRules } from './choices.ts';
import type { Page } from './pages.tsx';

const PIXELS_PER_MM = 96 / 25.4;

/** Pages are laid out at true size, then shrunk as a picture, so that lines break on screen as they do on paper. */
export function Preview({ pages, paper }: { pages: readonly Page[]; paper: Paper }): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setRoom(frame.current?.clientWidth ?? 0);
    let next = 0;
    // The pages' height follows. Changing it from within the observer would raise a loop error.
    const observer = new ResizeObserver(() => {
      next = requestAnimationFrame(measure);
    });
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(next);
    };
  }, []);

  // Through the style sheet's interface, since the page's policy allows no inline <style>.
  useLayoutEffect(() => {
    const sheet = document.styleSheets[0];
    const index = sheet?.insertRule(`@media all { ${pageRules(paper)} }`, sheet.cssRules.length);
    return () => index !== undefined && sheet?.deleteRule(index);
  }, [paper]);

  const { width, height } = PAPERS[paper];
  const sizes = {
    '--paper-width': `${width}mm`,
    '--paper-height': `${height}mm`,
    '--area-width': `${AREA.width}mm`,
    '--area-height': `${AREA.height}mm`,
    '--shrink': String(Math.min(1, room / (width * PIXELS_PER_MM))),
  };
  return (
    <section class="kit-preview" ref={frame} style={sizes} aria-label={printWords().preview}>
      {pages.map(({ sheet, key, content }) => (
        <div key={key} class="kit-slot">
          <div class="kit-paper">
            <article class="kit-area" data-sheet={sheet}>
              {content}
            </article>
          </div>
        </div>
      ))}
    </section>
  );
}
