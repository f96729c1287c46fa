import type { options as french } from '../../fr/cli/options.ts';

export const options: typeof french = {
  rules: 'the zero rule',
  json: 'print JSON',
  examples: 'Examples:',
  whole: (lowest, highest) => `It must be a whole number from ${lowest} to ${highest}.`,
};
