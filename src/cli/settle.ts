import type { Command } from 'commander';
import { formatChips, formatNet, isStake, MAX_STAKE, parseStake } from '../rules/amounts.ts';
import { callOf } from '../rules/call.ts';
import type { Wager } from '../rules/settlement.ts';
import { type RuleSetName, settle } from '../rules/settlement.ts';
import { isPocket } from '../rules/wheel.ts';
import { netOf, totalOf } from '../table/queries.ts';
import { catalogue } from './language.ts';
import { examples, jsonOption, readBet, rulesOption } from './options.ts';
import { formatTable, Stop } from './terminal.ts';

const words = catalogue(
  {
    summary: 'calcule ce que paient des mises pour un numéro',
    number: 'le numéro sorti, de 0 à 36',
    bets: 'des jetons et une position, comme 10@rouge',
    notANumber: (text: string) => `« ${text} » n’est pas sur la roulette, qui va de 0 à 36.`,
    notAWager: (text: string) => `« ${text} » doit s’écrire JETONS@MISE, comme 10@rouge ou "5@cheval 4 5".`,
    notAStake: (text: string) => `La mise « ${text} » doit être un nombre entier de jetons, de 1 à ${MAX_STAKE}.`,
    header: ['Position', 'Mise', 'Résultat', 'Rendu', 'Net'],
    outcomes: { won: 'gagnée', lost: 'perdue', blocked: 'bloquée', halved: 'partagée' },
    blocked: 'Une mise bloquée : on en retire la moitié, ou on la laisse pour le prochain tirage.',
  },
  {
    summary: 'work out what bets pay on a number',
    number: 'the number drawn, from 0 to 36',
    bets: 'chips and a position, such as 10@rouge',
    notANumber: (text) => `"${text}" is not on the wheel, which runs from 0 to 36.`,
    notAWager: (text) => `"${text}" must be written STAKE@BET, such as 10@rouge or "5@cheval 4 5".`,
    notAStake: (text) => `The stake "${text}" must be a whole number of chips, from 1 to ${MAX_STAKE}.`,
    header: ['Bet', 'Stake', 'Outcome', 'Returned', 'Net'],
    outcomes: { won: 'won', lost: 'lost', blocked: 'blocked', halved: 'halved' },
    blocked: 'A blocked stake: its owner takes half back, or leaves it for the next draw.',
  },
);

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
  // Two chips on one position may pass the limit that one chip kept.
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
