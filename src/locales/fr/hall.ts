import { counted } from './formats.ts';

/** What a phone says of a hall and its final. */
export const hall = {
  table: (number: number) => `Table ${number}`,
  tables: 'Les tables',
  meanHint: 'Une table a pour score la moyenne de ceux qui y ont misé, même partis.',
  pick: 'Votre table',
  anyTable: 'Peu importe',
  free: (seats: number) => (seats > 0 ? counted(seats, 'place') : 'complète'),
  pickAnother: 'Cette table est complète : choisissez-en une autre.',
  tableRank: (rank: number, of: number) => `${rank === 1 ? '1re' : `${rank}e`} table sur ${of}`,
  final: 'La finale',
  back: 'Soutenir un finaliste',
  backing: (name: string) => `Vous soutenez ${name}`,
  yoursWon: (name: string) => `Bien vu : vous souteniez ${name}, qui l’emporte !`,
  yoursCame: (name: string, rank: number) => `Vous souteniez ${name}, qui finit ${rank}e.`,
  change: 'Changer',
};
