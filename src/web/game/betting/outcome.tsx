import './outcome.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import type { PredictedRack } from '../../../client/predict.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { gainOf, halfOf } from '../../../rules/settlement.ts';
import { lastDrawIsOver, netOf } from '../../../table/queries.ts';
import { paymentsWithHalves } from '../../../table/ritual/payments.ts';
import type { Payment, PlacedWager } from '../../../table/state.ts';
import { betName, common, formatChips, formatNet, netClass, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { useFresh } from '../../ui/tap-guard.ts';
import { Seconds } from '../ritual/countdown.tsx';
import { isPaid, QUESTION_CUE } from '../ritual/reveal.ts';

/** What each bet paid, the best first. */
export function Payments({ payments }: { payments: readonly Payment[] }): JSX.Element {
  const words = playerWords();
  if (payments.length === 0) return <p class="hint">{words.noBet}</p>;
  const rows = payments.map((payment) => ({ ...payment, net: netOf([payment]) })).sort((a, b) => b.net - a.net);
  const lines = rows.map(({ bet, blocked, stake, outcome, net }) => (
    <li key={`${bet} ${blocked}`}>
      <span>{betName(bet)}</span>
      <span class="hint">
        {formatChips(stake)} · {outcome === 'won' && net === 0 ? words.freed : words.outcomes[outcome]}
      </span>
      <b class={netClass(net)}>{net === 0 ? '' : formatNet(net)}</b>
    </li>
  ));
  return (
    <>
      <p class="net">
        {words.net} <b class={netClass(netOf(payments))}>{formatNet(netOf(payments))}</b>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also from the keyboard */}
      <ul class="payments" tabIndex={0}>
        {lines}
      </ul>
    </>
  );
}

interface Props {
  readonly view: GameView;
  readonly live: LiveTable;
  readonly rack: PredictedRack;
  readonly send: Send;
  /** How far the result has been told. */
  readonly elapsed: number;
}

function ZeroChoice({ view, live, rack, send, elapsed, row }: Props & { row: PlacedWager }): JSX.Element {
  const count = rack.choices.length;
  const words = playerWords();
  const gain = gainOf(row, view.settings.rules);
  const fresh = useFresh(`${row.player} ${row.bet}`);
  const choose = (choice: 'half' | 'leave') => () => send({ type: 'choose', round: view.round, bet: row.bet, choice });
  const others = paymentsWithHalves(rack).filter(({ outcome }) => outcome !== 'blocked');
  // The keyboard and the screen reader are taken to the question, and back to where they were.
  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    title.current?.focus();
    return () => before?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="zero-choice" data-fresh={fresh}>
      <h2 ref={title} tabIndex={-1}>
        {count > 1 ? words.blockedCount(count) : words.blocked}
      </h2>
      <p>
        {betName(row.bet)} — {common().chips(row.stake)}
        {others.length > 0 && (
          <small class="other-bets">
            {words.otherBets}{' '}
            {isPaid(view, rack.payments, elapsed) ? (
              <b class={netClass(netOf(others))}>{formatNet(netOf(others))}</b>
            ) : (
              '…'
            )}
          </small>
        )}
      </p>
      <button type="button" class="button" data-next onClick={choose('leave')}>
        {words.leave}
        <small>{gain > 0 ? words.leaveToWin(formatChips(gain)) : words.leaveToFree}</small>
      </button>
      <button type="button" class="button" onClick={choose('half')}>
        {words.half}
        <small>{words.halfBack(formatChips(halfOf(row.stake)))}</small>
      </button>
      <p class="hint">
        {view.resultEndsAt === null ? words.noAnswer : <Seconds view={view} live={live} say={words.noAnswerIn} />}
      </p>
    </div>
  );
}

export function Outcome(props: Props): JSX.Element | null {
  const { view, rack, elapsed } = props;
  const words = playerWords();
  const asked = rack.bets.find(({ bet }) => rack.choices.includes(bet));
  if (asked && elapsed >= QUESTION_CUE) return <ZeroChoice {...props} row={asked} />;
  if (!view.draw) return null;
  if (rack.payments.length > 0 && !isPaid(view, rack.payments, elapsed)) return <p class="hint">{words.paying}</p>;
  return (
    <>
      {rack.choices.length !== rack.saved.choices.length && <p class="hint unconfirmed">{words.sending}</p>}
      <Payments payments={paymentsWithHalves(rack)} />
      {lastDrawIsOver(view) && rack.bets.length > 0 && <p class="hint">{words.halfAtEnd}</p>}
    </>
  );
}
