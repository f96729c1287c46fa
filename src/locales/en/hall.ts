import type { hall as french } from '../fr/hall.ts';
import { counted } from './formats.ts';

export const hall: typeof french = {
  table: (number) => `Table ${number}`,
  tables: 'The tables',
  meanHint: 'A table’s score is the mean of all who have bet there, even if they left.',
  pick: 'Your table',
  anyTable: 'Any table',
  free: (seats) => (seats > 0 ? counted(seats, 'seat') : 'full'),
  pickAnother: 'That table is full: pick another.',
  tableRank: (rank, of) => `no. ${rank} of ${counted(of, 'table')}`,
  final: 'The final',
  back: 'Back a finalist',
  backing: (name) => `You back ${name}`,
  yoursWon: (name) => `Well picked: you backed ${name}, who wins!`,
  yoursCame: (name, rank) => `You backed ${name}, who is no.\u00a0${rank}.`,
  change: 'Change',
};
