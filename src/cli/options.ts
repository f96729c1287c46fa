// Options and arguments that several commands share.
import { InvalidArgumentError, Option } from 'commander';
import { expandBet } from '../rules/expand-bet.ts';
import { DEFAULT_RULES, RULE_SET_NAMES, type Wager } from '../rules/settlement.ts';
import { cliWords } from './language.ts';
import { Stop } from './terminal.ts';

const words = cliWords.options;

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
  const expanded = expandBet(text, stake, cliWords.libraryLanguage);
  if (!expanded.ok) throw new Stop(2, expanded.message);
  return expanded.wagers;
}

export function examples(...lines: string[]): string {
  return `\n${words.examples}\n${lines.map((line) => `  roulette ${line}`).join('\n')}`;
}
