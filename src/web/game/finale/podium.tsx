import './podium.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type GameView, rankedSeats, type Seat } from '../../../protocol/views/game-view.ts';
import { formatOf } from '../../../table/format.ts';
import { seededRandom } from '../../../table/random.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { listed } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { type Owner, OwnerChip } from '../chips/chip.tsx';
import { chipColour } from '../chips/colours.ts';
import { formatScore } from '../ritual/format-words.ts';
import { cueOfRank } from './ceremony.ts';

const ROWS = 6;
/** A team takes more room, and a step that is not alone has less. */
const ROWS_OF_TEAMS = 4;
const PAGE_MS = 4_000;

interface TiedNamesProps {
  readonly players: readonly Seat[];
  /** There is room for two columns. */
  readonly wide: boolean;
  /** In a hall, a phone is not sent everybody. */
  readonly complete: boolean;
}

/** Those who share a step. More than fit come a page at a time, since smaller type would not read across a hall. */
function TiedNames({ players, wide, complete }: TiedNamesProps): JSX.Element {
  const areTeams = players.some(({ members }) => members);
  const perPage = wide ? 2 * ROWS : areTeams ? ROWS_OF_TEAMS : ROWS;
  const pages = Math.ceil(players.length / perPage);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurns((count) => count + 1), PAGE_MS) : undefined;
    return () => clearInterval(timer);
  }, [pages]);
  const first = (turns % pages) * perPage;
  const shown = players.slice(first, first + perPage);
  const rows = players.length > ROWS && pages === 1 ? Math.ceil(players.length / 2) : Math.min(players.length, ROWS);
  return (
    <div class={areTeams ? 'tied-names of-teams' : 'tied-names'}>
      <ul style={{ gridTemplateRows: `repeat(${rows}, ${areTeams ? 'auto' : '1.2em'})` }}>
        {shown.map(({ id, name, members }) => (
          <li key={id}>
            <Fit text={name} />
            {members && (
              <p class="members" style={{ '--shrink': shrinkFor(shown, wide ? 4 : 1.5) }}>
                {listed(members)}
              </p>
            )}
          </li>
        ))}
      </ul>
      {pages > 1 && complete && <p>{`${first + 1}–${first + shown.length} / ${players.length}`}</p>}
    </div>
  );
}

/** Up to this many stand on a step with their chips. More are a list of names. */
const FEW = 3;
const SHORT_NAME = 11;
/** What fits above a step at full size. */
const MEMBERS_LETTERS = 90;

/** A long name stays larger on two lines, broken at the space or hyphen nearest its middle. */
function linesOf(name: string): string[] {
  const offCentre = (at: number): number => Math.abs(at - name.length / 2);
  const [at] = [...name.matchAll(/[ -](?=.)/g)]
    .map(({ index }) => index + 1)
    .sort((a, b) => offCentre(a) - offCentre(b));
  return at === undefined || name.length <= SHORT_NAME ? [name] : [name.slice(0, at).trim(), name.slice(at)];
}

/** Members' names take the same room on a step, however many they are. */
function shrinkFor(teams: readonly Seat[], room = 1): number {
  const letters = teams.flatMap(({ members }) => members ?? []).join(', ').length;
  return Math.min(1, Math.sqrt((room * MEMBERS_LETTERS) / letters));
}

interface Props {
  readonly view: GameView;
  readonly owners: ReadonlyMap<string, Owner>;
  /** How far the end has been told. */
  readonly told: number;
}

interface HoldersProps extends Pick<Props, 'owners'> {
  readonly players: readonly Seat[];
  /** The step has the podium's whole width. */
  readonly wide: boolean;
}

function Holders({ players, owners, wide }: HoldersProps): JSX.Element {
  return (
    <>
      <div class={players.length === 1 ? 'holders sole' : 'holders'}>
        {players.map(({ id }) => (
          <OwnerChip key={id} owner={owners.get(id)} />
        ))}
      </div>
      {players.map(({ id, name, members }) => (
        <div key={id} class="holder-name">
          {(players.length < FEW && !wide ? linesOf(name) : [name]).map((line, index) => (
            <Fit key={index} text={line} />
          ))}
          {members && (
            <p class="members" style={{ '--shrink': shrinkFor(players) }}>
              {listed(members)}
            </p>
          )}
        </div>
      ))}
    </>
  );
}

export function Podium({ view, owners, told }: Props): JSX.Element {
  const ranked = rankedSeats(view).filter(({ played }) => played);
  const wide = !ranked.some(({ rank }) => rank === 2 || rank === 3);
  const complete = rankedSeats(view).length === view.playerCount;
  return (
    <ol class="podium">
      {[1, 2, 3].map((rank) => {
        const sharing = ranked.filter((player) => player.rank === rank);
        if (!sharing[0]) return null;
        if (told < cueOfRank(rank)) {
          return (
            <li key={`empty ${rank}`} class="empty" data-rank={rank}>
              <div class="plinth">
                <b>{rank}</b>
              </div>
            </li>
          );
        }
        return (
          <li key={rank} data-rank={rank}>
            {sharing.length > FEW ? (
              <TiedNames players={sharing} wide={wide} complete={complete} />
            ) : (
              <Holders players={sharing} owners={owners} wide={wide} />
            )}
            <div class="plinth">
              <b>{rank}</b>
              <Fit text={formatScore(sharing[0].score, formatOf(view))} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}

const PIECES = 70;

/** One shower, as the winner steps up. It ends by itself, and leaves the ranking clear. */
export function Confetti(): JSX.Element {
  const random = seededRandom(1);
  const pieces = Array.from({ length: PIECES }, (_, index) => ({
    left: `${random(100)}%`,
    background: index % 2 === 0 ? 'var(--gold)' : chipColour(random(MAX_PLAYERS)),
    animationDelay: `${random(2_200)}ms`,
    animationDuration: `${3_000 + random(2_000)}ms`,
    '--drift': `${random(24) - 12}em`,
    '--turns': `${2 + random(5)}turn`,
  }));
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
