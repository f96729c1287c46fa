import type { commander as french } from '../../fr/cli/commander.ts';

export const commander: typeof french = {
  errors: [],
  titles: {},
  notes: [],
};
