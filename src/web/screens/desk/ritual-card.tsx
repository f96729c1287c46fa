import type { JSX } from 'preact';
import type { DeskView } from '../../../protocol/views/host-views.ts';
import { awaitsNumber, betsAreOpen } from '../../../table/queries.ts';
import { IntervalPrompt } from '../../game/croupier/interval-controls.tsx';
import { NumberPad } from '../../game/croupier/number-pad.tsx';
import { StepButton } from '../../game/croupier/step-button.tsx';
import { winnersLine } from '../../game/finale/ending.ts';
import { ceilingNoticeOf, drawNoticeOf, headlineOf, ritual } from '../../game/ritual/headline.ts';
import { remarkAt } from '../../game/ritual/remark.ts';
import { useReveal } from '../../game/ritual/reveal.ts';
import type { DeskProps, HostSlots } from '../../game/slots.ts';
import { common, deskWords, listedBriefly } from '../../platform/language/words.ts';

/** What the croupier should know before the next step. */
function situation(view: DeskView): string {
  const words = deskWords();
  const { players, choosers, playersMissing } = view;
  if (view.phase === 'lobby' && playersMissing > 0) return common().missing(playersMissing);
  if (choosers.length > 0) return words.choosing(listedBriefly(choosers));
  if (!betsAreOpen(view)) return '';
  const betting = players.filter(({ outOfChips }) => !outOfChips);
  const ready = betting.filter((player) => player.ready).length;
  return `${words.readyCount(ready, betting.length)} · ${words.staked(view.staked)}`;
}

export function RitualCard({ view, live, send, slots }: DeskProps & { slots: HostSlots }): JSX.Element {
  const prompt = remarkAt(view, useReveal(view, live));
  const words = deskWords();
  const { phase, settings, draw } = view;
  if (awaitsNumber(view)) {
    return (
      <section class="card">
        <NumberPad key={view.round} onConfirm={(number) => send({ type: 'result', number, inRound: view.round })} />
      </section>
    );
  }
  const headline = phase === 'finished' ? { text: winnersLine(view) } : headlineOf(view);
  const remark = phase === 'result' && draw?.zeroRemark;
  const notice = betsAreOpen(view) && drawNoticeOf(view);
  return (
    <section class="card ritual">
      <p class="hint">{words.say}</p>
      <div class="to-say" aria-live="polite">
        {[notice, ceilingNoticeOf(view), headline, remark ? ritual(remark) : undefined].map(
          (line) =>
            line && (
              <p key={line.text} lang={line.lang}>
                {line.text}
              </p>
            ),
        )}
      </div>
      <StepButton view={view} time={live} send={send} slots={slots} />
      {/* Under the button, which must not move as it is about to be pressed. */}
      {prompt && settings.croupier === 'human' && (
        <p class="prompt" role="status">
          <span class="hint">{words.mayAdd}</span> <b>{prompt}</b>
        </p>
      )}
      <IntervalPrompt view={view} live={live} send={send} />
      {draw && draw.corrects !== null && <p class="problem">{common().corrected(draw.corrects)}</p>}
      <p>{situation(view)}</p>
      {settings.croupier === 'auto' && phase !== 'lobby' && phase !== 'finished' && (
        <p class="hint">{words.automatic}</p>
      )}
    </section>
  );
}
