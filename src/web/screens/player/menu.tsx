import type { ComponentChildren, JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { Table } from '../../../table/state.ts';
import { GalleryRanking } from '../../gallery/ranking.tsx';
import { TableStandings } from '../../hall/table-standings.tsx';
import { playerWords } from '../../i18n/words.ts';
import { Invitation } from '../../live/invitation.tsx';
import { recall } from '../../storage/remember.ts';
import { croupierKey } from '../../storage/tokens.ts';
import { EarlierGames } from '../../ui/earlier-games.tsx';
import { LanguageButton } from '../../ui/language-button.tsx';
import { LastNumbers } from '../../ui/plate.tsx';
import { Standings } from '../../ui/standings.tsx';

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  readonly me?: string;
  readonly children: ComponentChildren;
}

export function Menu({ backend, table, me, children }: Props): JSX.Element {
  const words = playerWords();
  const { code, history } = table;
  return (
    <>
      {history.length > 0 && <LastNumbers history={history} />}
      <Standings table={table} me={me} />
      <TableStandings table={table} me={me} />
      <GalleryRanking table={table} me={me} />
      <EarlierGames backend={backend} table={table} />
      {!backend.inPage && (
        <details open={table.phase === 'lobby'}>
          <summary>{words.invite}</summary>
          <Invitation backend={backend} code={code} />
        </details>
      )}
      {children}
      <div class="row">
        <LanguageButton />
        {!backend.inPage && (
          <a class="button quiet" href={`/${code}/stage`}>
            {words.stage}
          </a>
        )}
        {recall(croupierKey(code)) && (
          <a class="button quiet" href={`/${code}/croupier`}>
            {words.desk}
          </a>
        )}
      </div>
    </>
  );
}
