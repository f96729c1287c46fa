import './final-ranking.css';
import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { contestantCount } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { CEREMONY } from '../../finale/ceremony.ts';
import { PhonePodium } from '../../finale/phone-podium.tsx';
import { PhoneStory } from '../../finale/phone-story.tsx';
import { endingLine, useCeremony } from '../../finale/use-ceremony.ts';
import { GalleryRanking } from '../../gallery/ranking.tsx';
import { TableStandings } from '../../hall/table-standings.tsx';
import { common, playerWords } from '../../i18n/words.ts';
import { rankedPlayers } from '../../ui/ranked-players.ts';
import { Standings } from '../../ui/standings.tsx';

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  readonly time: { now(): number };
  readonly me?: string;
}

export function FinalRanking({ backend, table, time, me }: Props): JSX.Element {
  const told = useCeremony(table, time);
  const mine = rankedPlayers(table).find(({ id }) => id === me);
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
      {mine && <p>{playerWords().yourRank(mine.rank, contestantCount(table))}</p>}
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
