import './outcome.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import { isUnconfirmed, type PredictedTable } from '../../../client/predict.ts';
import { gainOf, halfOf } from '../../../rules/settlement.ts';
import { betsOf, lastDrawIsOver, netOf, openChoices } from '../../../table/queries.ts';
import { resultEndsAt } from '../../../table/ritual/timing.ts';
import type { Payment, PlacedWager, Table } from '../../../table/state.ts';
import { betName } from '../../platform/language/bets.ts';
import { formatChips, formatNet, netClass } from '../../platform/language/typography.ts';
import { common, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { useFresh } from '../../ui/tap-guard.ts';
import { Seconds } from '../ritual/countdown.tsx';
import { isPaid, paymentsOf, QUESTION_CUE } from '../ritual/reveal.ts';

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
  readonly table: PredictedTable;
  readonly live: LiveTable;
  readonly send: Send;
  /** How far the result has been told. */
  readonly elapsed: number;
}

export function awaitedChoices(table: Table, player: string): PlacedWager[] {
  const choices = openChoices(table);
  return betsOf(table, player).filter(({ bet }) =>
    choices.some((choice) => choice.player === player && choice.bet === bet),
  );
}

export function ZeroChoice({
  table,
  live,
  send,
  elapsed,
  row,
  count,
}: Props & { row: PlacedWager; count: number }): JSX.Element {
  const words = playerWords();
  const gain = gainOf(row, table.settings.rules);
  const fresh = useFresh(`${row.player} ${row.bet}`);
  const choose = (choice: 'half' | 'leave') => () => send({ type: 'choose', round: table.round, bet: row.bet, choice });
  const others = paymentsOf(table, row.player).filter(({ outcome }) => outcome !== 'blocked');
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
            {isPaid(table, row.player, elapsed) ? (
              <b class={netClass(netOf(others))}>{formatNet(netOf(others))}</b>
            ) : (
              '…'
            )}
          </small>
        )}
      </p>
      <button type="button" class="button" onClick={choose('leave')}>
        {words.leave}
        <small>{gain > 0 ? words.leaveToWin(formatChips(gain)) : words.leaveToFree}</small>
      </button>
      <button type="button" class="button" onClick={choose('half')}>
        {words.half}
        <small>{words.halfBack(formatChips(halfOf(row.stake)))}</small>
      </button>
      <p class="hint">
        {resultEndsAt(table) === null ? words.noAnswer : <Seconds table={table} live={live} say={words.noAnswerIn} />}
      </p>
    </div>
  );
}

export function Outcome(props: Props & { me: string }): JSX.Element | null {
  const { table, me, elapsed } = props;
  const choices = awaitedChoices(table, me);
  if (choices[0] && elapsed >= QUESTION_CUE) return <ZeroChoice {...props} row={choices[0]} count={choices.length} />;
  if (!table.draw) return null;
  if (paymentsOf(table, me).length > 0 && !isPaid(table, me, elapsed))
    return <p class="hint">{playerWords().paying}</p>;
  return (
    <>
      {isUnconfirmed(table, (each) => awaitedChoices(each, me).length) && (
        <p class="hint unconfirmed">{playerWords().sending}</p>
      )}
      <Payments payments={paymentsOf(table, me)} />
      {lastDrawIsOver(table) && betsOf(table, me).length > 0 && <p class="hint">{playerWords().halfAtEnd}</p>}
    </>
  );
}
