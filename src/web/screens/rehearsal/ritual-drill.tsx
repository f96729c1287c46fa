import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { systemClock } from '../../../protocol/clock.ts';
import { DRAW_STEPS, type DrawStep } from '../../../rules/steps.ts';
import { CROUPIER, ROOM } from '../../../table/context.ts';
import { DROP_MS, RUN_MS } from '../../../table/ritual/timing.ts';
import type { Table } from '../../../table/state.ts';
import { stepName } from '../../game/croupier/draw-steps.tsx';
import { led, pageTime, played, viewOfLone } from '../../game/croupier/lone-table.ts';
import { Wheel } from '../../game/wheel/wheel.tsx';
import { rehearsalWords, wheelWords } from '../../platform/language/words.ts';
import { Answers, Board, type DrillProps, Prompt } from './board.tsx';

type Ball = 'fast' | 'slowing' | 'dropping' | 'resting';

/** The ball is fast for the first half of its run. A beginner then has a whole run's time to close. */
const LASTS_MS = { fast: RUN_MS / 2, slowing: RUN_MS, dropping: DROP_MS };

function after(step: DrawStep, table: Table, number: number): Table {
  if (step === 'open') return led(table, { type: 'open' });
  if (step === 'close') return played(table, CROUPIER, { type: 'close' }, () => number);
  // The table lands only now, so that its voice does not call the number first.
  if (step === 'call') return played(table, ROOM, { type: 'land' });
  if (step !== 'launch') return table;
  const launched = led(table, { type: 'launch' });
  // It slows by itself, as the automatic croupier's ball does, and a wooden wheel's.
  return { ...launched, spin: launched.spin && { ...launched.spin, runMs: RUN_MS } };
}

/** One whole draw. A slip is explained at once, and the draw goes on. */
export function RitualDrill({ question, verdict, table, setTable, onAnswer, onNext }: DrillProps): JSX.Element {
  const words = rehearsalWords().ritual;
  const { number, stakes } = question;
  const [done, setDone] = useState<readonly DrawStep[]>([]);
  const [ball, setBall] = useState<Ball>();
  const [slip, setSlip] = useState<{ why: string; at: DrawStep }>();
  const due = DRAW_STEPS[done.length] ?? 'pay';
  const called = done.includes('call');

  function take(step: DrawStep): void {
    setDone([...done, step]);
    setTable(after(step, table, number));
    setBall(step === 'launch' ? 'fast' : step === 'close' ? 'dropping' : undefined);
    if (step === 'pay') onAnswer({ right: !slip, why: slip?.why ?? words.done });
  }

  function attempt(step: DrawStep): void {
    if (step !== due) setSlip({ why: words.first(stepName(due).text, wheelWords().stepHints[due]), at: due });
    else if (ball === 'fast' || ball === 'dropping') setSlip({ why: words.early[ball], at: due });
    else take(step);
  }

  useLayoutEffect(() => {
    if (!ball || ball === 'resting') return undefined;
    return systemClock.after(LASTS_MS[ball], () => {
      if (ball !== 'slowing') return setBall(ball === 'fast' ? 'slowing' : 'resting');
      setSlip({ why: words.late, at: 'call' });
      take('close');
    });
  }, [ball]);

  // The buttons' places must not give the order away, nor be learnt by heart.
  const place = (step: DrawStep): number => ((DRAW_STEPS.indexOf(step) + 1) * (2 + (number % 4))) % 7;

  return (
    <>
      <Prompt number={called ? number : undefined} verdict={verdict}>
        {ball ? words.ball[ball] : done.length === 0 ? words.start : words.after}
        {slip?.at === due && <span class="problem">{slip.why}</span>}
      </Prompt>
      {called ? (
        <Board
          number={number}
          stakes={stakes}
          lit
          lookOf={({ outcome }) => (done.includes('rake') && outcome === 'lost' ? 'raked' : undefined)}
        />
      ) : (
        <div class="drill-scene with-wheel">
          <Wheel view={viewOfLone(table)} time={pageTime} />
        </div>
      )}
      <Answers verdict={verdict} onNext={onNext}>
        {[...DRAW_STEPS]
          .sort((a, b) => place(a) - place(b))
          .map((step) => (
            <button
              key={step}
              type="button"
              class="button"
              lang={stepName(step).lang}
              aria-disabled={done.includes(step)}
              onClick={() => done.includes(step) || attempt(step)}
            >
              {stepName(step).text}
            </button>
          ))}
      </Answers>
    </>
  );
}
