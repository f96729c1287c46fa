import type { Command } from 'commander';
import { formatChips, formatNet, isStake, parseStake } from '../rules/amounts.ts';
import { callOf } from '../rules/call.ts';
import type { Wager } from '../rules/settlement.ts';
import { type RuleSetName, settle } from '../rules/settlement.ts';
import { isPocket } from '../rules/wheel.ts';
import { netOf, totalOf } from '../table/queries.ts';
import { cliWords } from './language.ts';
import { examples, jsonOption, readBet, rulesOption } from './options.ts';
import { formatTable, Stop } from './terminal.ts';

const words = cliWords.settle;

function readNumber(text: string): number {
  const number = /^(0?[1-9]|[1-9]\d|0)$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (!isPocket(number)) throw new Stop(2, words.notANumber(text));
  return number;
}

function readWager(text: string): readonly Wager[] {
  const at = text.indexOf('@');
  if (at < 0) throw new Stop(2, words.notAWager(text));
  const stake = parseStake(text.slice(0, at));
  if (stake === null) throw new Stop(2, words.notAStake(text.slice(0, at)));
  const wagers = readBet(text.slice(at + 1), stake);
  // Two stakes on one position may add up to more than the maximum.
  if (!wagers.every((wager) => isStake(wager.stake))) throw new Stop(2, words.notAStake(text));
  return wagers;
}

function run(typedNumber: string, typedWagers: string[], { rules, json }: { rules: RuleSetName; json?: true }): void {
  const number = readNumber(typedNumber);
  const bets = typedWagers.flatMap(readWager).map((wager) => ({ ...wager, ...settle(number, wager, rules) }));
  const call = callOf(number);
  if (json) {
    console.log(JSON.stringify({ number, call, bets }));
    return;
  }
  const line = (name: string, outcome: string, group: typeof bets): string[] => [
    name,
    formatChips(totalOf(group)),
    outcome,
    formatChips(group.reduce((sum, { returned }) => sum + returned, 0)),
    formatNet(netOf(group)),
  ];
  const rows = bets.map((each) => line(each.bet, words.outcomes[each.outcome], [each]));
  if (bets.length > 1) rows.push(line('Total', '', bets));
  console.log(`${call}\n\n${formatTable('lrlrr', words.header, rows)}`);
  if (bets.some(({ outcome }) => outcome === 'blocked')) console.log(`\n${words.blocked}`);
}

export function addSettle(program: Command): void {
  program
    .command('settle')
    .description(words.summary)
    .argument('<NUMBER>', words.number)
    .argument('<STAKE@BET...>', words.bets)
    .addOption(rulesOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'settle 7 2@7 10@rouge "5@cheval 7/8"',
        'settle 26 2@voisins 1@finale-6',
        'settle 0 10@pair --rules partage --json',
      ),
    )
    .action(run);
}
