import './final-ranking.css';
import type { JSX } from 'preact';
import { rankedSeats } from '../../../protocol/views/game-view.ts';
import { useOwners } from '../../game/chips/chip.tsx';
import { CEREMONY } from '../../game/finale/ceremony.ts';
import { endingLine, useCeremony } from '../../game/finale/ending.ts';
import { PhoneStory } from '../../game/finale/phone-story.tsx';
import { Podium } from '../../game/finale/podium.tsx';
import type { GuestProps } from '../../game/slots.ts';
import { common, hallWords, playerWords } from '../../platform/language/words.ts';
import { AllStandings } from './menu.tsx';

/** What the end means for the reader: their own place, or that of the finalist whom they backed. */
function ownLine({ view, own: { id: me, rack, gallery } }: GuestProps): string | undefined {
  const words = playerWords();
  const spectator = rack ? null : gallery;
  const row = rankedSeats(view).find(({ id }) => id === (spectator?.backs ?? me));
  if (gallery?.asksFor) return words.asking(gallery.asksFor);
  if (!row) return spectator?.declined && words.declined;
  if (row.id === me) return row.played ? words.yourRank(row.rank, view.playerCount) : words.unplayed;
  if (!row.played) return undefined;
  return row.rank === 1 ? hallWords().yoursWon(row.name) : hallWords().yoursCame(row.name, row.rank);
}

export function FinalRanking(props: GuestProps): JSX.Element {
  const { backend, live, view, own } = props;
  const told = useCeremony(view, live);
  const owners = useOwners(view);
  const line = ownLine(props);
  // A room may have no stage.
  if (told < CEREMONY.scores) {
    return (
      <section class="final">
        <h2>{endingLine(view, told)}</h2>
        <div class="phone-podium">
          <Podium view={view} owners={owners} told={told} />
        </div>
      </section>
    );
  }
  return (
    <section class="final">
      <h2>{endingLine(view, told)}</h2>
      {line && <p role="status">{line}</p>}
      <div class="card">
        <AllStandings view={view} own={own} />
      </div>
      <PhoneStory backend={backend} view={view} me={own.id} />
      <a class="button" href="/">
        {common().home}
      </a>
    </section>
  );
}
