import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView } from '../../../protocol/views/game-view.ts';
import type { HostView } from '../../../protocol/views/host-views.ts';
import { formatOf } from '../../../table/format.ts';
import { awaitsNumber, canVoid, drawNumberOf, whyNoSeatAmong } from '../../../table/queries.ts';
import type { Refusal } from '../../../table/refusal.ts';
import { MAX_TABLES } from '../../../table/settings.ts';
import { common, deskWords, hallHostWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { useFresh } from '../../ui/tap-guard.ts';
import { formatWords } from '../ritual/format-words.ts';
import { NumberPad } from './number-pad.tsx';

type Asking = 'correct' | 'void' | 'time' | 'finish';

const EXTRA_MINUTES = [5, 10, 15];

/** What the croupier does outside the usual round of steps. */
export function TableActions({ view, send }: { view: HostView; send: Send }): JSX.Element {
  const words = deskWords();
  const ending = formatWords(view);
  const { restarts, round: inRound, draw } = view;
  const correctable = view.settings.wheel === 'real' && draw !== null;
  // A dialog closes when its action is no longer possible.
  const subjects: Record<Asking, string> = {
    correct: `${restarts} ${inRound} ${draw?.number}`,
    void: `${restarts} ${inRound} ${canVoid(view)}`,
    time: `${restarts}`,
    finish: `${restarts}`,
  };
  const [asked, setAsked] = useState<{ what: Asking; about: string }>();
  const asking = asked && subjects[asked.what] === asked.about ? asked.what : undefined;
  const close = (): void => setAsked(undefined);
  const fresh = useFresh(`${view.phase === 'lobby'} ${view.paused} ${correctable} ${canVoid(view)}`);
  const ask = (what: Asking, label: string): JSX.Element => (
    <button type="button" class="button quiet grow" onClick={() => setAsked({ what, about: subjects[what] })}>
      {label}
    </button>
  );

  function addTime(minutes: number): void {
    close();
    void send({ type: 'add-time', minutes });
  }

  return (
    <div class="row table-actions" data-fresh={asking ? undefined : fresh}>
      {view.phase !== 'lobby' && (
        <button
          type="button"
          class="button quiet grow"
          onClick={() => send({ type: view.paused ? 'resume' : 'pause' })}
        >
          {view.paused ? common().resume : common().pause}
        </button>
      )}
      {view.phase === 'lobby' && formatOf(view).allows.practice && (
        <button type="button" class="button quiet grow" onClick={() => send({ type: 'practice' })}>
          {common().practice}
        </button>
      )}
      {correctable && ask('correct', words.correct)}
      {canVoid(view) && ask('void', words.voidDraw)}
      {view.settings.minutes !== null && ask('time', words.addTime)}
      {awaitsNumber(view) && view.finishing ? (
        <p role="status">{words.numberFirst}</p>
      ) : (
        view.phase !== 'lobby' && !view.practice && ask('finish', ending.finish)
      )}
      {asking === 'correct' && draw && (
        <Dialog title={words.correctDraw(draw.number, drawNumberOf(view))} onClose={close}>
          <NumberPad onConfirm={(number) => send({ type: 'correct', number, inRound }).then(close)} />
        </Dialog>
      )}
      {asking === 'time' && (
        <Dialog title={words.addTime} onClose={close}>
          <div class="row">
            {EXTRA_MINUTES.map((minutes) => (
              <button key={minutes} type="button" class="button grow" onClick={() => addTime(minutes)}>
                +{common().minutes(minutes)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
      {asking === 'void' && (
        <Confirm
          question={words.voidQuestion(drawNumberOf(view))}
          detail={words.voidDetail}
          action={words.voidDraw}
          onConfirm={() => send({ type: 'void', inRound })}
          onClose={close}
        />
      )}
      {asking === 'finish' && (
        <Confirm
          question={ending.finishQuestion}
          detail={awaitsNumber(view) ? words.numberFirst : ending.finishDetail}
          action={ending.finish}
          onConfirm={() => send({ type: 'finish' })}
          onClose={close}
        />
      )}
    </div>
  );
}

interface Props {
  readonly view: HostView;
  readonly send: Send;
}

/** Why the croupier cannot seat one more, if they cannot. */
export const whyNoRoom = (view: GameView): Refusal | undefined => whyNoSeatAmong(view.freeSeats, view, true);

export function AddBotButton({ view, send }: Props): JSX.Element | null {
  if (!formatOf(view).allows.bots) return null;
  return (
    <button
      type="button"
      class="button quiet"
      disabled={whyNoRoom(view) !== undefined}
      onClick={() => send({ type: 'add-bots', count: 1 })}
    >
      {common().addBot}
    </button>
  );
}

/** It shows once every seat is taken, so a second tap cannot add a second table. */
export function AddTableButton({ view, send }: Props): JSX.Element | null {
  const isFull = !view.freeSeats.some(Boolean);
  if (!isFull || !formatOf(view).allows.moreTables || view.settings.tables === MAX_TABLES) return null;
  return (
    <button type="button" class="button quiet" onClick={() => send({ type: 'add-table' })}>
      {hallHostWords().addTable}
    </button>
  );
}
