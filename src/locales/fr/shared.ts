import { counted, listed } from './grammar.ts';

export const shared = {
  names: 'Un nom par ligne, ou une liste collée',
  seat: (count: number) => (count > 0 ? `Installer ${counted(count, 'joueur')}` : 'Installer les joueurs'),
  notSeated: (name: string, why: string) => `${name} : ${why}`,
  columns: 'Colonnes qui font le nom',
  onePerCell: 'Une personne par case',
  found: 'Noms à installer',
  nameNumber: (place: number) => `Nom ${place}`,
  nobody: 'Aucun nom n’est coché : cochez ou corrigez ceux qui jouent.',
  tooMany: (free: number) => `Il reste ${counted(free, 'place')} : les noms en trop attendront dans la liste.`,
  remove: (name: string) => `Retirer ${name}`,
  absent: 'Des joueurs n’ont plus d’appareil relié. Ils peuvent continuer ici, avec leurs jetons.',
  everybodyHere: 'Tous jouent ici',
  playsHere: (name: string) => `Faire jouer ${name} ici`,
  turnOf: 'À vous,',
  takeTurn: 'Miser',
  putDown: 'Retour aux joueurs',
  pickRack: 'Touchez votre nom, puis le tapis.',
  playAs: (name: string) => `Miser pour ${name}`,
  teams: {
    // Each has its own initial, for its chips.
    names: 'Aigle Bison Castor Dauphin Faucon Guépard Hibou Jaguar Koala Lynx Panda Renard'.split(' '),
    numbered: (label: string) => `Équipe ${label}`,
    header: ['Nom', 'Équipe'],
    how: (people: number, free: number) =>
      `${counted(people, 'nom')} pour ${counted(free, 'place')} : jouez en équipes`,
    dealt: (count: number, sizes: readonly number[]) => `${counted(count, 'équipe')} de ${sizes.join(' ou ')}`,
    byColumn: (title: string) => `Selon la colonne « ${title} »`,
    none: 'Sans équipes',
    seat: (count: number) => `Installer ${counted(count, 'équipe')}`,
    preview: 'Équipes à installer',
    nameNumber: (place: number) => `Nom de l’équipe ${place}`,
    teamOf: (name: string) => `Équipe pour ${name}`,
    pickOne: 'Choisir son équipe',
    mend: 'Corriger ou déplacer un nom',
    mended: 'Masquer la liste des noms',
    seated: 'Équipes installées',
    others: (count: number) => counted(count, 'autre'),
    count: (count: number, least: number, most: number) =>
      `Cela fait ${counted(count, 'équipe')}, et il en faut ${least < most ? `de ${least} à ${most}` : most}. Choisissez une autre répartition.`,
    unusedColumn: (title: string, count: number) =>
      `La colonne « ${title} » ferait ${counted(count, 'équipe')} : les noms sont donc répartis sans elle.`,
    faults: {
      'no-team': (names: string[]) => `Sans équipe : ${listed(names)}. Choisissez leur équipe, ou décochez-les.`,
      twice: (names: string[]) => `Même nom plusieurs fois : ${listed(names)}. Ajoutez une initiale, ou décochez.`,
      seated: (names: string[]) => `Déjà à table : ${listed(names)}. Ajoutez une initiale, ou décochez.`,
      'bad-name': (names: string[], limit: number) =>
        `Un nom a de 1 à ${limit} caractères : corrigez ${listed(names)}.`,
      'team-name': (names: string[], limit: number) =>
        `Un nom d’équipe a de 1 à ${limit} caractères : corrigez ${listed(names)}.`,
      'team-taken': (names: string[]) => `Nom d’équipe déjà pris : ${listed(names)}. Changez-le.`,
      crowded: (names: string[], limit: number) => `Plus de ${limit} personnes dans une équipe : ${listed(names)}.`,
    },
    quoted: (name: string) => `« ${name} »`,
    betsFor: (team: string) => `pour l’équipe ${team.replace(/^(\p{Cf}?)[ée]quipe +/iu, '$1')}`,
  },
};
