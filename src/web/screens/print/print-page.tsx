import './print-page.css';
import './sheets.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../app/screen.ts';
import { useJoinOrigins } from '../../live/use-join-origin.ts';
import { choicesFrom, SHEETS } from './choices.ts';
import { pagesOf } from './pages.tsx';
import { Panel } from './panel.tsx';
import { Preview } from './preview.tsx';

export function PrintPage({ backend, path }: ScreenProps): JSX.Element {
  const [wanted, setWanted] = useState(() => choicesFrom(path.split('?')[1] ?? ''));
  const [wantedOrigin, setWantedOrigin] = useState<string>();
  const origins = useJoinOrigins(backend);
  const origin = origins?.find((each) => each === wantedOrigin) ?? origins?.[0];
  // No phone can join a table that lives in this page.
  const offered = SHEETS.filter((sheet) => sheet !== 'poster' || !backend.inPage);
  const choices = { ...wanted, sheets: offered.filter((sheet) => wanted.sheets.includes(sheet)) };
  const pages = pagesOf(choices, origin);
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
      <Preview pages={pages} paper={choices.paper} />
    </main>
  );
}
