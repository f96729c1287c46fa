// A table that lives in the page, with no server and no stakes.
import { secureRandom } from '../../../client/secure-random.ts';
import { systemClock } from '../../../protocol/clock.ts';
import { type StageView, stageView } from '../../../protocol/views/host-views.ts';
import { DEFAULT_RULES, RULE_SET_NAMES, type RuleSetName, settle } from '../../../rules/settlement.ts';
import { stepsOf } from '../../../rules/steps.ts';
import type { AnyCommand, Command } from '../../../table/commands.ts';
import { CROUPIER, type Random, ROOM } from '../../../table/context.ts';
import { decide } from '../../../table/decide.ts';
import { evolveAll } from '../../../table/evolve.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { completeSettings, MIN_PLAYERS, type Settings } from '../../../table/settings.ts';
import { emptyTable, type Payment, type Table } from '../../../table/state.ts';
import { recall, remember } from '../../platform/storage/remember.ts';

/** The wheel alone plays by the rule that was rehearsed. */
const RULES_KEY = 'wheel.rules';

export const keptRules = (): RuleSetName => RULE_SET_NAMES.find((name) => name === recall(RULES_KEY)) ?? DEFAULT_RULES;
export const keepRules = (rules: RuleSetName): void => remember(RULES_KEY, rules);

/** Table time is the page's own. */
export const pageTime = { now: (): number => systemClock.elapsed() };

/** A command that comes out of turn changes nothing. */
export function played(table: Table, sender: string, command: AnyCommand, random: Random = secureRandom): Table {
  const now = pageTime.now();
  const decision = decide(table, command, { sender, now, random });
  return isRefusal(decision) ? table : evolveAll(table, decision, now);
}

export function led(table: Table, ...commands: Command[]): Table {
  return commands.reduce((before, command) => played(before, CROUPIER, command), table);
}

/** With the number read off a real wheel. The steps of the ritual that were skipped are taken first. */
export function withNumber(table: Table, number: number): Table {
  return led(table, { type: 'open' }, { type: 'launch' }, { type: 'close' }, { type: 'result', number });
}

export function loneTable({ rules, wheel }: Pick<Settings, 'rules' | 'wheel'>): Table {
  let table = emptyTable('', completeSettings({ rules, wheel, croupier: 'human', minutes: null }));
  // A game needs seats to open. These never bet.
  for (let seat = 1; seat <= MIN_PLAYERS; seat += 1) table = played(table, ROOM, { type: 'join', name: String(seat) });
  return table;
}

/** The page cannot see the chips, so one stake stands for all those that zero may have spared. */
function sparedPayments(number: number, rules: RuleSetName): Payment[] {
  return stepsOf(number, rules)
    .filter(({ outcome }) => outcome !== 'won')
    .map(({ positions: [{ id }] }) => ({ player: '', bet: id, stake: 1, blocked: false }))
    .map((row) => ({ ...row, ...settle(number, row, rules) }));
}

/** With zero's remark, whatever lies on the real tapis. */
export function viewOfLone(table: Table): StageView {
  const { draw, settings } = table;
  const told = draw ? { ...table, draw: { ...draw, payments: sparedPayments(draw.number, settings.rules) } } : table;
  return stageView(told, { connected: [], watching: 0, saving: true });
}
