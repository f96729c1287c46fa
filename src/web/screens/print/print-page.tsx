import './print-page.css';
import './sheets.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatOf } from '../../../table/format.ts';
import { printWords } from '../../platform/language/words.ts';
import { useJoinOrigins } from '../../platform/live/use-join-origin.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { titleIn } from '../../ui/evening/title-field.tsx';
import {
  AREA,
  type Choices,
  choicesFrom,
  keepChoices,
  PAPERS,
  type Paper,
  pageRules,
  SHEETS,
  type SheetName,
  tableCode,
} from './choices.ts';
import { type Page, pagesOf } from './pages.tsx';
import { Panel } from './panel.tsx';
import { Title } from './parts.tsx';
import { type PrintedTable, TableLookup } from './table-lookup.tsx';

const PIXELS_PER_MM = 96 / 25.4;

/** Pages are laid out at true size, then shrunk as a picture, so that lines break on screen as they do on paper. */
function Preview({ pages, paper }: { pages: readonly Page[]; paper: Paper }): JSX.Element {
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

export function PrintPage({ backend, path }: ScreenProps): JSX.Element {
  const [wanted, setWanted] = useState(() => choicesFrom(path.split('?')[1] ?? ''));
  const [wantedOrigin, setWantedOrigin] = useState<string>();
  const origins = useJoinOrigins(backend);
  const origin = origins?.find((each) => each === wantedOrigin) ?? origins?.[0];
  const [found, setFound] = useState<PrintedTable>();
  const code = tableCode(wanted.code);
  const table = found?.code === code ? found : undefined;
  // Paper for a table teaches that table's zero.
  const ownRules = table?.settings.rules;
  useLayoutEffect(() => ownRules && setWanted((before) => ({ ...before, rules: ownRules })), [ownRules]);
  const isHall = table !== undefined && formatOf(table).hasTables;
  const hasPeople = table !== undefined && table.people.length > 0;
  const possible: Partial<Record<SheetName, boolean>> = {
    // No phone can join a table that lives in this page.
    poster: !backend.inPage,
    tables: !backend.inPage && isHall,
    plan: isHall && hasPeople,
    door: hasPeople,
    places: hasPeople,
    results: table !== undefined && table.games.length > 0,
    worksheet: table?.debrief !== undefined,
  };
  const offered = SHEETS.filter((sheet) => possible[sheet] ?? true);
  const choices = { ...wanted, sheets: offered.filter((sheet) => wanted.sheets.includes(sheet)) };
  const pages = pagesOf(choices, origin, table);

  function choose(change: Partial<Choices>): void {
    keepChoices(change);
    setWanted((before) => ({ ...before, ...change }));
  }

  return (
    <main class="kit">
      <Panel
        offered={offered}
        choices={choices}
        origins={origins}
        origin={origin}
        pageCount={pages.length}
        hasTitle={Boolean(table?.settings.title)}
        choose={choose}
        chooseOrigin={setWantedOrigin}
      />
      {code && <TableLookup key={code} backend={backend} code={code} onFound={setFound} />}
      <Title.Provider value={table?.settings.title ?? titleIn(wanted.title) ?? null}>
        <Preview pages={pages} paper={choices.paper} />
      </Title.Provider>
    </main>
  );
}
