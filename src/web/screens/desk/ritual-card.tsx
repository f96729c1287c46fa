import type { JSX } from 'preact';
import { zeroRemark } from '../../../rules/call.ts';
import { awaitsNumber, betsAreOpen, canBet, choosersOf, playersMissing, totalOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { NumberPad } from '../../game/croupier/number-pad.tsx';
import { StepButton } from '../../game/croupier/step-button.tsx';
import { winnersLine } from '../../game/finale/ranked-players.ts';
import { ceilingNoticeOf, drawNoticeOf, headlineOf, ritual } from '../../game/ritual/headline.ts';
import { remarkAt } from '../../game/ritual/remark.ts';
import { useReveal } from '../../game/ritual/reveal.ts';
import { listedBriefly } from '../../platform/language/typography.ts';
import { common, deskWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';

/** What the croupier should know before the next step. */
function situation(table: Table): string {
  const words = deskWords();
  const { players } = table;
  const choosers = choosersOf(table);
  if (table.phase === 'lobby' && playersMissing(table) > 0) return common().missing(playersMissing(table));
  if (choosers.length > 0) return words.choosing(listedBriefly(choosers.map(({ name }) => name)));
  if (!betsAreOpen(table)) return '';
  const betting = players.filter((player) => player.ready || canBet(table, player));
  const ready = betting.filter((player) => player.ready).length;
  return `${words.readyCount(ready, betting.length)} · ${words.staked(totalOf(table.bets))}`;
}

interface Props {
  readonly table: Table;
  readonly time: { now(): number };
  readonly send: Send;
}

export function RitualCard({ table, time, send }: Props): JSX.Element {
  const prompt = remarkAt(table, useReveal(table, time));
  const words = deskWords();
  const { phase, settings, draw } = table;
  if (awaitsNumber(table)) {
    return (
      <section class="card">
        <NumberPad key={table.round} onConfirm={(number) => send({ type: 'result', number, inRound: table.round })} />
      </section>
    );
  }
  const headline = phase === 'finished' ? { text: winnersLine(table) } : headlineOf(table);
  const remark = phase === 'result' && table.draw && zeroRemark(table.draw.payments);
  const notice = betsAreOpen(table) && drawNoticeOf(table);
  return (
    <section class="card ritual">
      <p class="hint">{words.say}</p>
      <div class="to-say" aria-live="polite">
        {[notice, ceilingNoticeOf(table), headline, remark ? ritual(remark) : undefined].map(
          (line) =>
            line && (
              <p key={line.text} lang={line.lang}>
                {line.text}
              </p>
            ),
        )}
      </div>
      <StepButton table={table} send={send} />
      {/* Under the button, which must not move as it is about to be pressed. */}
      {prompt && settings.croupier === 'human' && (
        <p class="prompt" role="status">
          <span class="hint">{words.mayAdd}</span> <b>{prompt}</b>
        </p>
      )}
      {draw && draw.corrects !== null && <p class="problem">{common().corrected(draw.corrects)}</p>}
      <p>{situation(table)}</p>
      {settings.croupier === 'auto' && phase !== 'lobby' && phase !== 'finished' && (
        <p class="hint">{words.automatic}</p>
      )}
    </section>
  );
}
