import './final-ranking.css';
import type { ComponentChildren, JSX } from 'preact';
import { rankedSeats } from '../../../protocol/views/game-view.ts';
import { phoneSlotsOf } from '../../formats/phone-slots.ts';
import { useOwners } from '../../game/chips/chip.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { CEREMONY } from '../../game/finale/ceremony.ts';
import { EarlierGames } from '../../game/finale/earlier-games.tsx';
import { endingLine, useCeremony } from '../../game/finale/ending.ts';
import { Podium } from '../../game/finale/podium.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { PhoneStory } from '../../game/finale/story.tsx';
import { GalleryRanking } from '../../game/gallery/ranking.tsx';
import type { GuestProps } from '../../game/slots.ts';
import { common, hallWords, playerWords } from '../../platform/language/words.ts';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey } from '../../platform/storage/tokens.ts';
import { Invitation } from '../../ui/invitation.tsx';
import { LanguageButton } from '../../ui/tool-buttons.tsx';

/** Of the players, of whatever else the format ranks, and of the gallery. */
export function AllStandings({ view, own }: Pick<GuestProps, 'view' | 'own'>): JSX.Element {
  const { AfterStandings } = phoneSlotsOf(view);
  return (
    <>
      <Standings view={view} me={own.id} />
      {AfterStandings && <AfterStandings view={view} me={own.id} />}
      <GalleryRanking view={view} own={own} />
    </>
  );
}

export function Menu({ backend, view, own, children }: GuestProps & { children: ComponentChildren }): JSX.Element {
  const words = playerWords();
  const { code, history } = view;
  return (
    <>
      {history.length > 0 && <LastNumbers history={history} />}
      <AllStandings view={view} own={own} />
      <EarlierGames backend={backend} view={view} />
      {!backend.inPage && (
        <details open={view.phase === 'lobby'}>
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
