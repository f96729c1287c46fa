import './final-ranking.css';
import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { contestantCount, hasPlayed, spectatorOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { TableStandings } from '../../formats/hall/table-standings.tsx';
import { CEREMONY } from '../../game/finale/ceremony.ts';
import { PhonePodium } from '../../game/finale/phone-podium.tsx';
import { PhoneStory } from '../../game/finale/phone-story.tsx';
import { rankedPlayers } from '../../game/finale/ranked-players.ts';
import { Standings } from '../../game/finale/standings.tsx';
import { endingLine, useCeremony } from '../../game/finale/use-ceremony.ts';
import { GalleryRanking } from '../../game/gallery/ranking.tsx';
import { common, hallWords, playerWords } from '../../platform/language/words.ts';

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  readonly time: { now(): number };
  readonly me?: string;
}

/** What the end means for the reader: their own place, or that of the finalist whom they backed. */
function ownLine(table: Table, me: string | undefined): string | undefined {
  const spectator = spectatorOf(table, me ?? null);
  const row = rankedPlayers(table).find(({ id }) => id === (spectator?.backs ?? me));
  if (table.totals?.asksFor) return playerWords().asking(table.totals.asksFor);
  if (!row) return spectator?.declined && playerWords().declined;
  const played = hasPlayed(table, row);
  if (row.id === me) return played ? playerWords().yourRank(row.rank, contestantCount(table)) : playerWords().unplayed;
  if (!played) return undefined;
  return row.rank === 1 ? hallWords().yoursWon(row.name) : hallWords().yoursCame(row.name, row.rank);
}

export function FinalRanking({ backend, table, time, me }: Props): JSX.Element {
  const told = useCeremony(table, time);
  const own = ownLine(table, me);
  if (told < CEREMONY.scores) {
    return (
      <section class="final">
        <h2>{endingLine(table, told)}</h2>
        <PhonePodium table={table} told={told} />
      </section>
    );
  }
  return (
    <section class="final">
      <h2>{endingLine(table, told)}</h2>
      {own && <p role="status">{own}</p>}
      <div class="card">
        <Standings table={table} me={me} />
        <TableStandings table={table} me={me} />
        <GalleryRanking table={table} me={me} />
      </div>
      <PhoneStory backend={backend} table={table} me={me} />
      <a class="button" href="/">
        {common().home}
      </a>
    </section>
  );
}
