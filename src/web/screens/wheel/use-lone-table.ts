import { useLayoutEffect, useState } from 'preact/hooks';
import { secureRandom } from '../../../client/secure-random.ts';
import { systemClock } from '../../../protocol/clock.ts';
import { DEFAULT_RULES, RULE_SET_NAMES, type RuleSetName } from '../../../rules/settlement.ts';
import { isPocket } from '../../../rules/wheel.ts';
import { nextStep } from '../../../table/automation/next-step.ts';
import type { AnyCommand, Command } from '../../../table/commands.ts';
import { CROUPIER, ROOM } from '../../../table/context.ts';
import { decide } from '../../../table/decide.ts';
import { evolveAll } from '../../../table/evolve.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { RESULT_MS } from '../../../table/ritual/timing.ts';
import { completeSettings, MIN_PLAYERS, type Settings } from '../../../table/settings.ts';
import { emptyTable, type Table } from '../../../table/state.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { recall, remember } from '../../platform/storage/remember.ts';

const NUMBERS_KEY = 'wheel.numbers';
const RULES_KEY = 'wheel.rules';
const REAL_KEY = 'wheel.real';
const PAYING_KEY = 'wheel.paying';
const NUMBERS_KEPT = 50;

/** Table time is the page's own. */
export const pageTime = { now: (): number => systemClock.elapsed() };

export interface LoneTable {
  readonly table: Table;
  readonly send: Send;
  /** The number read off a real wheel. The steps of the ritual that were skipped are taken first. */
  readonly enter: (number: number) => void;
  /** Brings the last payouts back. Absent when there are none to bring, or while the ball on screen runs. */
  readonly showLast: (() => void) | undefined;
  readonly setRules: (rules: RuleSetName) => void;
  readonly setWheel: (wheel: Settings['wheel']) => void;
  readonly clearNumbers: () => void;
}

/** A command that comes out of turn changes nothing. */
function played(table: Table, sender: string, command: AnyCommand): Table {
  const now = pageTime.now();
  const decision = decide(table, command, { sender, now, random: secureRandom });
  return isRefusal(decision) ? table : evolveAll(table, decision, now);
}

function led(table: Table, ...commands: Command[]): Table {
  return commands.reduce((before, command) => played(before, CROUPIER, command), table);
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

function newTable(
  { rules, wheel }: Pick<Settings, 'rules' | 'wheel'>,
  history: Table['history'],
  paying: boolean,
): Table {
  let table = { ...emptyTable('', completeSettings({ rules, wheel, croupier: 'human', minutes: null })), history };
  // A game needs seats to open. These never bet.
  for (let seat = 1; seat <= MIN_PLAYERS; seat += 1) table = played(table, ROOM, { type: 'join', name: String(seat) });
  return paying ? atLastResult(table) : table;
}

function restored(): Table {
  const rules = RULE_SET_NAMES.find((name) => name === recall(RULES_KEY)) ?? DEFAULT_RULES;
  const history = (recall(NUMBERS_KEY)?.match(/\S+/g) ?? []).map(Number).filter(isPocket);
  return newTable({ rules, wheel: recall(REAL_KEY) ? 'real' : 'virtual' }, history, !!recall(PAYING_KEY));
}

/** A table that lives in the page, with no server and no stakes. */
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
  useLayoutEffect(() => remember(RULES_KEY, settings.rules), [settings.rules]);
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
    enter: (number) =>
      setTable(led(table, { type: 'open' }, { type: 'launch' }, { type: 'close' }, { type: 'result', number })),
    showLast: history.length === 0 || paying || ballRuns ? undefined : () => setTable(atLastResult),
    setRules: (rules) => setTable((before) => ({ ...before, settings: { ...before.settings, rules } })),
    setWheel: (wheel) => setTable(newTable({ ...settings, wheel }, history, paying)),
    clearNumbers: () => setTable(newTable(settings, [], false)),
  };
}
