import type { ComponentChildren, JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { Table } from '../../../table/state.ts';
import { TableStandings } from '../../formats/hall/table-standings.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { EarlierGames } from '../../game/finale/earlier-games.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { GalleryRanking } from '../../game/gallery/ranking.tsx';
import { playerWords } from '../../platform/language/words.ts';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey } from '../../platform/storage/tokens.ts';
import { Invitation } from '../../ui/invitation.tsx';
import { LanguageButton } from '../../ui/language-button.tsx';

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
