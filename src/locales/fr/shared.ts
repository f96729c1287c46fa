import { counted } from './grammar.ts';

export const shared = {
  seat: (count: number) => (count > 0 ? `Installer ${counted(count, 'joueur')}` : 'Installer les joueurs'),
  notSeated: (name: string, why: string) => `${name} : ${why}`,
  answerFirst: 'Avant de commencer, réglez ce que demande la liste.',
  tooMany: (free: number) => `Il reste ${counted(free, 'place')} : les noms en trop attendront dans la liste.`,
  remove: (name: string) => `Retirer ${name}`,
  absent: 'Des joueurs n’ont plus d’appareil relié. Ils peuvent continuer ici, avec leurs jetons.',
  everybodyHere: 'Tous jouent ici',
  playsHere: (name: string) => `Faire jouer ${name} ici`,
  yourTurn: (name: string) => `À vous, ${name}`,
  pass: 'Passer',
  back: 'Retour',
  backTo: (name: string) => `Retour à ${name}`,
  players: 'Voir les joueurs',
  allPlayed: 'Tout le monde a joué.',
  early: {
    question: 'Lancer sans attendre ?',
    detail: (names: string) => `Pas encore de mise pour ${names}.`,
    action: 'Lancer quand même',
  },
  playAs: (name: string) => `Miser pour ${name}`,
  teams: {
    // Each has its own initial, for its chips.
    names: 'Aigle Bison Castor Dauphin Faucon Guépard Hibou Jaguar Koala Lynx Panda Renard'.split(' '),
    numbered: (label: string) => `Équipe ${label}`,
    how: 'Comment les installer ?',
    tooMany: (people: number, free: number) =>
      `${counted(people, 'nom')} pour ${counted(free, 'place')} : jouez en équipes`,
    dealt: (count: number, sizes: readonly number[]) => `${counted(count, 'équipe')} de ${sizes.join(' ou ')}`,
    byGroups: (count: number) => `${counted(count, 'équipe')}, comme dans la liste`,
    join: 'Dans les équipes déjà à table',
    none: 'Une place par personne',
    seat: (count: number) => `Installer ${counted(count, 'équipe')}`,
    preview: 'Équipes à installer',
    nameNumber: (place: number) => `Nom de l’équipe ${place}`,
    teamOf: (name: string) => `Équipe pour ${name}`,
    pickOne: 'Choisir son équipe',
    mend: 'Corriger ou déplacer un nom',
    mended: 'Masquer la liste des noms',
    seated: 'Équipes installées',
    reopen: 'Modifier la liste',
    latecomer: 'Quelqu’un arrive',
    team: 'Équipe',
    add: 'Ajouter à l’équipe',
    leaving: 'Retirer quelqu’un d’une équipe',
    doneLeaving: 'Ne plus retirer personne',
    count: (count: number, free: number) =>
      `Cela fait ${counted(count, 'équipe')} pour ${counted(free, 'place')}. Choisissez une autre répartition.`,
    unusedGroups: (count: number) =>
      `Les groupes de la liste feraient ${counted(count, 'équipe')} : les noms sont répartis sans eux.`,
    faults: {
      'no-team': (names: string) => `Sans équipe : ${names}. Choisissez leur équipe, ou décochez-les.`,
      seated: (names: string) => `Déjà à table : ${names}. Pour un homonyme, ajoutez une initiale.`,
      'team-name': (names: string, limit: number) =>
        `Un nom d’équipe a de 1 à ${limit} caractères : corrigez ${names}.`,
      'team-taken': (names: string) => `Nom d’équipe déjà pris : ${names}. Changez-le.`,
      crowded: (names: string, limit: number) => `Plus de ${limit} personnes dans une équipe : ${names}.`,
    },
    betsFor: (team: string) => `pour l’équipe ${team.replace(/^(\p{Cf}?)[ée]quipe +/iu, '$1')}`,
  },
};
