import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { Table } from '../../../table/state.ts';
import { lazy } from '../../app/lazy.tsx';
import { GalleryRanking } from '../../gallery/ranking.tsx';
import { common, playerWords } from '../../i18n/words.ts';
import { rankedPlayers, Standings, winnersLine } from '../../ui/standings.tsx';

const PhoneStory = lazy(async () => (await import('../../finale/phone-story.tsx')).PhoneStory);

export function FinalRanking({ backend, table, me }: { backend: Backend; table: Table; me?: string }): JSX.Element {
  const mine = rankedPlayers(table).find(({ id }) => id === me);
  return (
    <section class="final">
      <h2>{winnersLine(table)}</h2>
      {mine && <p>{playerWords().yourRank(mine.rank, table.players.length)}</p>}
      <div class="card">
        <Standings table={table} me={me} />
        <GalleryRanking table={table} me={me} />
      </div>
      <PhoneStory backend={backend} table={table} me={me} />
      <a class="button" href="/">
        {common().home}
      </a>
    </section>
  );
}
