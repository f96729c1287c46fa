import { useLayoutEffect, useState } from 'preact/hooks';
import { secureRandom } from '../../../client/secure-random.ts';
import { systemClock } from '../../../protocol/clock.ts';
import type { RuleSetName } from '../../../rules/settlement.ts';
import { isPocket } from '../../../rules/wheel.ts';
import { nextStep } from '../../../table/automation/next-step.ts';
import { CROUPIER } from '../../../table/context.ts';
import { RESULT_MS } from '../../../table/ritual/timing.ts';
import type { Settings } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { keepRules, keptRules, led, loneTable, pageTime, played, withNumber } from '../../game/croupier/lone-table.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { recall, remember } from '../../platform/storage/remember.ts';

const NUMBERS_KEY = 'wheel.numbers';
const REAL_KEY = 'wheel.real';
const PAYING_KEY = 'wheel.paying';
const NUMBERS_KEPT = 50;

export interface LoneTable {
  readonly table: Table;
  readonly send: Send;
  /** The number read off a real wheel. */
  readonly enter: (number: number) => void;
  /** Brings the last payouts back. Absent when there are none to bring, or while the ball on screen runs. */
  readonly showLast: (() => void) | undefined;
  readonly setRules: (rules: RuleSetName) => void;
  readonly setWheel: (wheel: Settings['wheel']) => void;
  readonly clearNumbers: () => void;
}

/** The table as the last draw left it, dated far enough back that its number is not called again. */
function atLastResult(table: Table): Table {
  const number = table.history.at(-1);
  if (number === undefined) return table;
  const draw = {
    number,
    settledAt: pageTime.now() - RESULT_MS,
    stakes: [],
    payments: [],
    halvings: [],
    corrects: null,
  };
  return { ...table, phase: 'result', draw };
}

function newTable(settings: Pick<Settings, 'rules' | 'wheel'>, history: Table['history'], paying: boolean): Table {
  const table = { ...loneTable(settings), history };
  return paying ? atLastResult(table) : table;
}

function restored(): Table {
  const history = (recall(NUMBERS_KEY)?.match(/\S+/g) ?? []).map(Number).filter(isPocket);
  return newTable({ rules: keptRules(), wheel: recall(REAL_KEY) ? 'real' : 'virtual' }, history, !!recall(PAYING_KEY));
}

/** The page's own table, which outlives a reload. */
export function useLoneTable(): LoneTable {
  const [table, setTable] = useState(restored);

  useLayoutEffect(() => {
    const step = nextStep(table, pageTime.now(), () => false);
    if (!step) return undefined;
    return systemClock.after(Math.ceil(step.at - pageTime.now()), () => {
      for (const command of step.commands(secureRandom)) setTable((before) => played(before, step.sender, command));
    });
  }, [table]);

  const { history, settings, phase } = table;
  const real = settings.wheel === 'real';
  const paying = phase === 'result';
  useLayoutEffect(() => remember(NUMBERS_KEY, history.slice(-NUMBERS_KEPT).join(' ')), [history]);
  useLayoutEffect(() => keepRules(settings.rules), [settings.rules]);
  useLayoutEffect(() => remember(REAL_KEY, real ? 'yes' : ''), [real]);
  useLayoutEffect(() => remember(PAYING_KEY, paying ? 'yes' : ''), [paying]);
  const ballRuns = !real && (phase === 'spinning' || phase === 'closed');

  return {
    table,
    async send(command) {
      // With a real wheel the croupier's hands are busy, so launching the ball takes no key press.
      const next =
        real && command.type === 'open' ? led(table, command, { type: 'launch' }) : played(table, CROUPIER, command);
      setTable(next);
      return next !== table;
    },
    enter: (number) => setTable(withNumber(table, number)),
    showLast: history.length === 0 || paying || ballRuns ? undefined : () => setTable(atLastResult),
    setRules: (rules) => setTable((before) => ({ ...before, settings: { ...before.settings, rules } })),
    setWheel: (wheel) => setTable(newTable({ ...settings, wheel }, history, paying)),
    clearNumbers: () => setTable(newTable(settings, [], false)),
  };
}
