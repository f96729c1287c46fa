import type { main as french } from '../../fr/cli/main.ts';

export const main: typeof french = {
  summary: 'A French roulette night, with play chips.',
  help: 'show help',
  version: 'show the version',
  unknown: (name, known) => `There is no command "${name}". There are: ${known}.`,
};
