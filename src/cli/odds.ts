import { type Command, Option } from 'commander';
import { formatChips } from '../rules/amounts.ts';
import { type Odds, oddsOf, ZERO_CHOICES, type ZeroChoice } from '../rules/odds.ts';
import { POSITIONS } from '../rules/positions.ts';
import type { RuleSetName } from '../rules/settlement.ts';
import { cliWords, language } from './language.ts';
import { examples, jsonOption, readBet, rulesOption } from './options.ts';
import { formatTable } from './terminal.ts';

const words = cliWords.odds;

function percent(fraction: string): string {
  const [numerator = 0, denominator = 1] = fraction.split('/').map(Number);
  return (numerator / denominator).toLocaleString(language, { style: 'percent', minimumFractionDigits: 2 });
}

function run(typed: string[], { rules, choice, json }: { rules: RuleSetName; choice: ZeroChoice; json?: true }): void {
  const bets =
    typed.length > 0 ? typed.flatMap((text) => readBet(text, 1).map(({ bet }) => bet)) : POSITIONS.map(({ id }) => id);
  const odds = bets.map((bet) => oddsOf(bet, rules, choice));
  if (json) {
    console.log(JSON.stringify(odds));
    return;
  }
  const row = ({ bet, pays, chance, edge }: Odds): string[] => [
    bet,
    formatChips(pays),
    chance,
    percent(chance),
    edge,
    percent(edge),
  ];
  console.log(formatTable('lrrrrr', words.header, odds.map(row)));
  if (odds.some(({ edge }) => edge === '0')) console.log(`\n${words.noEdge}`);
}

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description(words.summary)
    .argument('[BET...]', words.bets)
    .addOption(rulesOption())
    .addOption(new Option('--choice <C>', words.choice).choices(ZERO_CHOICES).default('best'))
    .addOption(jsonOption())
    .addHelpText('after', examples('odds 17 rouge C2-C3', 'odds 17 --choice half', 'odds --rules prison --json'))
    .action(run);
}
