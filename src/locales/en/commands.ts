import type { commands as french } from '../fr/commands.ts';

export const commands: typeof french = {
  pending: (what) => `Waiting: ${what}.`,
  refused: (what) => `Not done: ${what}.`,
  bet: (stake, bet) => `bet of ${stake} (${bet})`,
  number: (number) => `number ${number}`,
  advance: (chips) => `advance of ${chips}`,
  quoted: (label) => `“${label}”`,
  guess: 'guess',
  other: 'last action',
};
