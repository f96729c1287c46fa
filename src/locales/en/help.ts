import type { help as french } from '../fr/help.ts';

export const help: typeof french = {
  intro: 'Where does a chip go? Touch a bet to see its numbers.',
  where: {
    '1': 'inside the box',
    '4-5': 'on the line between two numbers',
    '7-8-9': 'at the end of a row',
    '10-11-13-14': 'where four numbers meet',
    '16-17-18-19-20-21': 'at the end, between two rows',
    C1: 'in C1, C2 or C3',
    P12: 'in P12, M12 or D12',
    'C2-C3': 'on the line between',
    'P12-M12': 'on the line between',
    impair: 'or pair (even), opposite',
    manque: '1 to 18; passe: 19 to 36',
    noir: 'or rouge (red), opposite',
  },
  dozens: 'The dozens (Première, Milieu, Dernière: first, middle, last):',
  columns: 'The columns, of twelve numbers each:',
};
