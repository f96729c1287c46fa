import { useLayoutEffect, useState } from 'preact/hooks';
import { systemClock } from '../../../client/backend.ts';
import { secureRandom } from '../../../client/secure-random.ts';
import { DEFAULT_RULES, RULE_SET_NAMES, type RuleSetName } from '../../../rules/settlement.ts';
import { isPocket } from '../../../rules/wheel.ts';
import { nextStep } from '../../../table/automation.ts';
import { type AnyCommand, CROUPIER, ROOM } from '../../../table/commands.ts';
import { decide } from '../../../table/decide.ts';
import { evolveAll } from '../../../table/evolve.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { completeSettings, MIN_PLAYERS } from '../../../table/settings.ts';
import { emptyTable, type Table } from '../../../table/state.ts';
import type { Send } from '../../app/use-sender.ts';
import { recall, remember } from '../../app/wallet.ts';

const NUMBERS_KEY = 'wheel.numbers';
const RULES_KEY = 'wheel.rules';
const NUMBERS_KEPT = 50;

/** Table time is the page's own. */
export const pageTime = { now: (): number => systemClock.elapsed() };

export interface LoneTable {
  readonly table: Table;
  readonly send: Send;
  readonly setRules: (rules: RuleSetName) => void;
  readonly clearNumbers: () => void;
}

/** A command that comes out of turn changes nothing. */
function played(table: Table, sender: string, command: AnyCommand): Table {
  const now = pageTime.now();
  const decision = decide(table, command, { sender, now, random: secureRandom });
  return isRefusal(decision) ? table : evolveAll(table, decision, now);
}

function restored(): Table {
  const rules = RULE_SET_NAMES.find((name) => name === recall(RULES_KEY)) ?? DEFAULT_RULES;
  const history = (recall(NUMBERS_KEY)?.match(/\S+/g) ?? []).map(Number).filter(isPocket);
  let table = emptyTable('', completeSettings({ rules, croupier: 'human', wheel: 'virtual', minutes: null }));
  // A game needs seats to open. These never bet.
  for (let seat = 1; seat <= MIN_PLAYERS; seat += 1) table = played(table, ROOM, { type: 'join', name: String(seat) });
  return { ...table, history };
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

  const { history, settings } = table;
  useLayoutEffect(() => remember(NUMBERS_KEY, history.slice(-NUMBERS_KEPT).join(' ')), [history]);
  useLayoutEffect(() => remember(RULES_KEY, settings.rules), [settings.rules]);

  return {
    table,
    async send(command) {
      const next = played(table, CROUPIER, command);
      setTable(next);
      return next !== table;
    },
    setRules: (rules) => setTable((before) => ({ ...before, settings: { ...before.settings, rules } })),
    clearNumbers: () => setTable((before) => ({ ...before, history: [] })),
  };
}
