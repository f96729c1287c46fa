import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HostView } from '../../../protocol/views/host-views.ts';
import { RITUAL } from '../../../rules/call.ts';
import type { Command } from '../../../table/commands.ts';
import { formatOf } from '../../../table/format.ts';
import { lastDrawIsOver, seatCount } from '../../../table/queries.ts';
import {
  common,
  croupierWords,
  hallHostWords,
  intervalWords,
  listed,
  listedBriefly,
  sharedWords,
} from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { useFresh } from '../../ui/tap-guard.ts';
import { formatWords } from '../ritual/format-words.ts';
import { type Phrase, ritual } from '../ritual/headline.ts';
import { useReveal } from '../ritual/reveal.ts';
import { intervalStart } from '../ritual/shots.ts';
import type { HostSlots } from '../slots.ts';

export interface CroupierStep {
  readonly label: Phrase;
  /** Absent while there is nothing to do but wait. */
  readonly command?: Command;
  /** What to ask before a step that takes something from the players. */
  readonly confirm?: { readonly question: string; readonly detail: string; readonly action: string };
  /** Another answer to that question. */
  readonly otherwise?: { readonly label: string; readonly command: Command };
}

function nextDraw(view: HostView): CroupierStep {
  const words = croupierWords();
  const names = view.choosers;
  const confirm = {
    question: words.choicesQuestion,
    detail: words.choicesDetail(listedBriefly(names)),
    action: words.openAnyway,
  };
  return {
    label: view.actIsOver ? { text: intervalWords().open(view.act + 1) } : ritual(RITUAL.open),
    command: { type: 'open' },
    confirm: names.length > 0 ? confirm : undefined,
  };
}

function rematch(view: HostView): CroupierStep {
  const { locked, players, queued } = view;
  const words = formatWords(view);
  const shortOfSeats = formatOf(view).seatedBy === 'anybody' && !locked && players.length + queued > seatCount(view);
  const giving = { label: hallHostWords().giveSeats(queued), command: { type: 'rematch', giveSeats: true } } as const;
  return {
    label: { text: words.rematch },
    command: { type: 'rematch' },
    confirm: { question: words.rematchQuestion, detail: words.rematchDetail, action: words.startRematch },
    otherwise: shortOfSeats ? giving : undefined,
  };
}

/** The next step of the ritual. Those who are `arriving` will be seated before the start. */
export function nextCroupierStep(view: HostView, now: number, arriving = 0): CroupierStep {
  const words = croupierWords();
  if (view.phase === 'closed') return { label: { text: words.dropping } };
  if (view.paused) return { label: { text: common().resume }, command: { type: 'resume' } };
  // Or a brisk croupier would open the next act before its winner had been told.
  if (now < (intervalStart(view) ?? 0)) return { label: { text: intervalWords().due } };
  if (lastDrawIsOver(view))
    return { label: { text: view.practice ? words.endPractice : words.showRanking }, command: { type: 'finish' } };
  switch (view.phase) {
    case 'lobby':
      return {
        label: { text: common().start },
        command: view.playersMissing > arriving ? undefined : { type: 'open' },
      };
    case 'betting':
      return { label: { text: words.launch }, command: { type: 'launch' } };
    case 'spinning':
      return { label: ritual(RITUAL.close), command: { type: 'close' } };
    case 'result':
      return nextDraw(view);
    case 'finished':
      return rematch(view);
  }
}

/** What a shared screen knows of the next step. */
export interface StepContext {
  /** Names that are about to be seated. */
  readonly arriving?: number;
  /** Somebody is betting or choosing, so the croupier's step is not the next. */
  readonly inTurn?: boolean;
  /** Those who would lose their turn if the ball were launched. */
  readonly unplayed?: readonly string[];
}

function earlyLaunch(unplayed: readonly string[]): CroupierStep['confirm'] {
  const { question, detail, action } = sharedWords().early;
  return { question, action, detail: detail(listed(unplayed)) };
}

interface Props extends StepContext {
  readonly view: HostView;
  readonly time: { now(): number };
  readonly send: Send;
  readonly slots?: HostSlots;
}

export function StepButton({ view, time, send, slots = {}, arriving, inTurn, unplayed = [] }: Props): JSX.Element {
  const [waiting, setWaiting] = useState(false);
  const [askedAbout, setAskedAbout] = useState<string>();
  useReveal(view, time);
  const { label, command, confirm: usual, otherwise } = nextCroupierStep(view, time.now(), arriving);
  const confirm = command?.type === 'launch' && unplayed.length > 0 ? earlyLaunch(unplayed) : usual;
  const step = `${view.restarts} ${view.round} ${view.phase} ${view.paused}`;
  const fresh = useFresh(`${step} ${inTurn}`);

  const firstStep = slots.firstStep?.(view, send);

  async function take(chosen = command): Promise<void> {
    setAskedAbout(undefined);
    if (!chosen || waiting) return;
    setWaiting(true);
    await send(chosen);
    setWaiting(false);
  }

  // Not `disabled`, which would take the keyboard's focus away at every step.
  return (
    <>
      {slots.BesideStep && <slots.BesideStep view={view} send={send} />}
      {firstStep}
      <button
        type="button"
        class={firstStep ? 'button' : `button ${inTurn ? 'quiet' : 'primary'} step`}
        data-next={!inTurn || undefined}
        lang={label.lang}
        aria-disabled={!command || waiting}
        data-fresh={fresh}
        onClick={confirm && !waiting ? () => setAskedAbout(step) : () => take()}
      >
        {label.text}
      </button>
      {confirm && askedAbout === step && (
        <Confirm {...confirm} onConfirm={() => take()} onClose={() => setAskedAbout(undefined)}>
          {otherwise && (
            <button type="button" class="button" onClick={() => take(otherwise.command)}>
              {otherwise.label}
            </button>
          )}
        </Confirm>
      )}
    </>
  );
}
