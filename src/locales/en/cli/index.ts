import type * as french from '../../fr/cli/index.ts';

export * from './audit.ts';
export * from './bets.ts';
export * from './serve.ts';

/** The rules library words a wrong bet in French or English. */
export const libraryLanguage: 'fr' | 'en' = 'en';

export const main: typeof french.main = {
  summary: 'A French roulette night, with play chips.',
  help: 'show help',
  version: 'show the version',
  unknown: (name, known) => `There is no command "${name}". There are: ${known}.`,
};

export const options: typeof french.options = {
  rules: 'the zero rule',
  json: 'print JSON',
  examples: 'Examples:',
  whole: (lowest, highest) => `It must be a whole number from ${lowest} to ${highest}.`,
};

export const commander: typeof french.commander = {
  errors: [],
  titles: {},
  notes: [],
};
