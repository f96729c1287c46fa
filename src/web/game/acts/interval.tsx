import './interval.css';
import type { JSX } from 'preact';
import { type GameView, rankedSeats } from '../../../protocol/views/game-view.ts';
import { positionOf } from '../../../rules/positions.ts';
import { formatOf } from '../../../table/format.ts';
import { ranked } from '../../../table/ranking.ts';
import { useTick } from '../../platform/hooks.ts';
import { actWords, betWords, formatChips, formatNet, intervalWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { OwnerChip, useOwners } from '../chips/chip.tsx';
import { formatScore } from '../ritual/format-words.ts';
import { actTitle } from '../ritual/headline.ts';
import { intervalStart } from '../ritual/shots.ts';
import { Stacks } from '../tapis/stacks.tsx';
import { cellsCoveredBy, Glow, Tapis } from '../tapis/tapis.tsx';
import { Placard } from './placard.tsx';
import { namesOf } from './standing.ts';
import { type Tip, tipAt } from './tips.ts';

const ROWS = 5;
/** Those who share an act have a line each, up to this many. */
const LINES = 3;
const NOBODY = new Map();

/** Each row slides from the place that it had when the act began. */
function Ranking({ view }: { view: GameView }): JSX.Element {
  const words = intervalWords();
  const owners = useOwners(view);
  const seats = rankedSeats(view);
  const bySeat = seats.filter(({ played }) => played).sort((a, b) => a.seat - b.seat);
  const before = ranked(bySeat, ({ actBase = view.settings.chips }) => actBase);
  // A hall's phone knows too few players to count places.
  const countsPlaces = view.act > 1 && seats.length === view.playerCount;
  // On that phone, the list stops where somebody would be missing from it.
  const listed = seats.filter(({ rank }, index) => index < ROWS && rank <= index + 1);
  return (
    <ol class="interval-ranking" aria-label={words.ranking}>
      {listed.map(({ id, rank, name, score }, index) => {
        const was = before.findIndex((each) => each.id === id);
        const from = was < 0 ? index : was;
        const climb = countsPlaces ? (before[was]?.rank ?? rank) - rank : 0;
        return (
          <li key={id} style={{ '--from': Math.min(from, listed.length - 1) - index, zIndex: ROWS - index }}>
            <span>{rank}</span>
            <OwnerChip owner={owners.get(id)} />
            <Fit text={name} />
            {climb !== 0 && (
              <small
                class={climb > 0 ? 'gain' : 'loss'}
                role="img"
                aria-label={climb > 0 ? words.climbs(climb) : words.falls(-climb)}
              >
                {climb > 0 ? `▲${climb}` : `▼${-climb}`}
              </small>
            )}
            <b>{formatScore(score, formatOf(view))}</b>
          </li>
        );
      })}
    </ol>
  );
}

function BetTip({ tip: { bet, name, placing } }: { tip: Tip }): JSX.Element {
  const words = betWords();
  const { numbers, pays } = positionOf(bet);
  return (
    <div class="tip">
      <p>
        <small>{intervalWords().tip}</small> <b>{name}.</b> {placing}{' '}
        <span>{words.guide(words.covers(numbers.length), formatChips(pays))}</span>
      </p>
      <Tapis orientation="lying">
        <Glow cells={cellsCoveredBy(bet)} orientation="lying" />
        <Stacks
          orientation="lying"
          owners={NOBODY}
          bets={[{ player: '', bet, stake: 1, blocked: false, look: 'won' }]}
        />
      </Tapis>
    </div>
  );
}

/** Between two acts. */
export function Interval({ view, time }: { view: GameView; time: { now(): number } }): JSX.Element {
  useTick(250);
  const words = intervalWords();
  const { winners = [], gain = 0 } = view.acts.at(-1) ?? {};
  const hasRoom = winners.length > 0 && winners.length <= LINES;
  const lines = hasRoom ? winners.map(({ name }) => name) : [namesOf({ winners })];
  const tip = tipAt(view, time.now() - (intervalStart(view) ?? 0));
  return (
    <Placard kind="interval" label={actWords().interval} standingHeight={70}>
      <div class="act-winner" role="status" style={{ '--names': lines.length }}>
        <p>{words.wonBy(view.act)}</p>
        {lines.map((line) => (
          <Fit key={line} text={line} />
        ))}
        <b>{formatNet(gain)}</b>
      </div>
      {tip ? <BetTip tip={tip} /> : <Ranking view={view} />}
      <p class="next-act">
        <small>{words.next}</small> <Fit text={actTitle(view, view.act + 1)} /> <small>{words.startsLevel}</small>
      </p>
    </Placard>
  );
}
