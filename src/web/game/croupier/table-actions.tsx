import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { awaitsNumber, canVoid, drawNumberOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { common, deskWords, standWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { useFresh } from '../../ui/tap-guard.ts';
import { NumberPad } from './number-pad.tsx';

type Asking = 'correct' | 'void' | 'time' | 'finish';

const EXTRA_MINUTES = [5, 10, 15];

/** What the croupier does outside the usual round of steps. */
export function TableActions({ table, send }: { table: Table; send: Send }): JSX.Element {
  const words = deskWords();
  const ending = table.settings.stand ? standWords() : words;
  const { restarts, round: inRound, draw } = table;
  const correctable = table.settings.wheel === 'real' && draw !== null;
  // A dialog closes when its action is no longer possible.
  const subjects: Record<Asking, string> = {
    correct: `${restarts} ${inRound} ${draw?.number}`,
    void: `${restarts} ${inRound} ${canVoid(table)}`,
    time: `${restarts}`,
    finish: `${restarts}`,
  };
  const [asked, setAsked] = useState<{ what: Asking; about: string }>();
  const asking = asked && subjects[asked.what] === asked.about ? asked.what : undefined;
  const close = (): void => setAsked(undefined);
  const fresh = useFresh(`${table.phase === 'lobby'} ${table.paused} ${correctable} ${canVoid(table)}`);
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
      {table.phase !== 'lobby' && (
        <button
          type="button"
          class="button quiet grow"
          onClick={() => send({ type: table.paused ? 'resume' : 'pause' })}
        >
          {table.paused ? common().resume : common().pause}
        </button>
      )}
      {table.phase === 'lobby' && !table.settings.stand && (
        <button type="button" class="button quiet grow" onClick={() => send({ type: 'practice' })}>
          {common().practice}
        </button>
      )}
      {correctable && ask('correct', words.correct)}
      {canVoid(table) && ask('void', words.voidDraw)}
      {table.settings.minutes !== null && ask('time', words.addTime)}
      {awaitsNumber(table) && table.finishing ? (
        <p role="status">{words.numberFirst}</p>
      ) : (
        table.phase !== 'lobby' && !table.practice && ask('finish', ending.finish)
      )}
      {asking === 'correct' && draw && (
        <Dialog title={words.correctDraw(draw.number, drawNumberOf(table))} onClose={close}>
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
          question={words.voidQuestion(drawNumberOf(table))}
          detail={words.voidDetail}
          action={words.voidDraw}
          onConfirm={() => send({ type: 'void', inRound })}
          onClose={close}
        />
      )}
      {asking === 'finish' && (
        <Confirm
          question={ending.finishQuestion}
          detail={awaitsNumber(table) ? words.numberFirst : ending.finishDetail}
          action={ending.finish}
          onConfirm={() => send({ type: 'finish' })}
          onClose={close}
        />
      )}
    </div>
  );
}
