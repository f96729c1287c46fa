import './print-page.css';
import './sheets.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatOf } from '../../../table/format.ts';
import { useJoinOrigins } from '../../platform/live/use-join-origin.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { choicesFrom, SHEETS, type SheetName, tableCode } from './choices.ts';
import { pagesOf } from './pages.tsx';
import { Panel } from './panel.tsx';
import { Preview } from './preview.tsx';
import { type PrintedTable, TableLookup } from './table-lookup.tsx';

export function PrintPage({ backend, path }: ScreenProps): JSX.Element {
  const [wanted, setWanted] = useState(() => choicesFrom(path.split('?')[1] ?? ''));
  const [wantedOrigin, setWantedOrigin] = useState<string>();
  const origins = useJoinOrigins(backend);
  const origin = origins?.find((each) => each === wantedOrigin) ?? origins?.[0];
  const [found, setFound] = useState<PrintedTable>();
  const code = tableCode(wanted.code);
  const table = found?.code === code ? found : undefined;
  const possible: Partial<Record<SheetName, boolean>> = {
    // No phone can join a table that lives in this page.
    poster: !backend.inPage,
    tables: !backend.inPage && table !== undefined && formatOf(table).hasTables,
    results: table !== undefined && table.games.length > 0,
  };
  const offered = SHEETS.filter((sheet) => possible[sheet] ?? true);
  const choices = { ...wanted, sheets: offered.filter((sheet) => wanted.sheets.includes(sheet)) };
  const pages = pagesOf(choices, origin, table);
  return (
    <main class="kit">
      <Panel
        offered={offered}
        choices={choices}
        origins={origins}
        origin={origin}
        pageCount={pages.length}
        choose={(change) => setWanted((before) => ({ ...before, ...change }))}
        chooseOrigin={setWantedOrigin}
      />
      {code && <TableLookup key={code} backend={backend} code={code} onFound={setFound} />}
      <Preview pages={pages} paper={choices.paper} />
    </main>
  );
}
