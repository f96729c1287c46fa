// Options and arguments that several commands share.
import { InvalidArgumentError, Option } from 'commander';
import { expandBet } from '../rules/announced.ts';
import { DEFAULT_RULES, RULE_SET_NAMES, type Wager } from '../rules/settlement.ts';
import { catalogue, language } from './language.ts';
import { Stop } from './terminal.ts';

const words = catalogue(
  {
    rules: 'la règle du zéro',
    json: 'écrit du JSON',
    examples: 'Exemples :',
    whole: (lowest: number, highest: number) => `Il faut un nombre entier de ${lowest} à ${highest}.`,
  },
  {
    rules: 'the zero rule',
    json: 'print JSON',
    examples: 'Examples:',
    whole: (lowest, highest) => `It must be a whole number from ${lowest} to ${highest}.`,
  },
);

export function rulesOption(): Option {
  return new Option('--rules <R>', words.rules).choices(RULE_SET_NAMES).default(DEFAULT_RULES);
}

export function jsonOption(): Option {
  return new Option('--json', words.json);
}

export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (!(number >= lowest && number <= highest)) throw new InvalidArgumentError(words.whole(lowest, highest));
    return number;
  };
}

export function readBet(text: string, stake: number): readonly Wager[] {
  const expanded = expandBet(text, stake, language);
  if (!expanded.ok) throw new Stop(2, expanded.message);
  return expanded.wagers;
}

export function examples(...lines: string[]): string {
  return `\n${words.examples}\n${lines.map((line) => `  roulette ${line}`).join('\n')}`;
}
