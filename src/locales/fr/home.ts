import type { TableSummary } from '../../protocol/answers.ts';
import { counted } from './formats.ts';
import { recordProblems } from './record-problems.ts';

type State = TableSummary['phase'];

export const home = {
  tagline: 'Une soirée de roulette française, à 3 comme à 240, avec des jetons pour rire.',
  host: 'Vous organisez',
  open: 'Ouvrir une table',
  tryIt: 'Essayer avec des robots',
  shared: 'Jouer sur un seul écran',
  wheelAlone: 'La roulette seule',
  paper: 'Le kit papier',
  download: 'Télécharger le jeu en un fichier, pour jouer sans réseau',
  myTables: 'Vos tables',
  olderTables: (count: number) => counted(count, 'table plus ancienne', 'tables plus anciennes'),
  andOthers: (count: number) => `et ${counted(count, 'autre')}`,
  states: { lobby: 'pas commencée', finished: 'terminée', damaged: 'endommagée' } as Partial<Record<State, string>>,
  playing: 'en cours',
  resume: 'Reprendre',
  openGame: 'Ouvrir une partie enregistrée',
  checkingGame: 'Vérification de la partie…',
  notOpened: {
    ...recordProblems,
    unreadable: (file: string) => `« ${file} » ne peut pas être lu : copiez-le sur cet appareil, et réessayez.`,
    unsound: (file: string) => `« ${file} » a été modifié ou abîmé : ses comptes sont faux.`,
  },
  remove: 'Supprimer',
  removeQuestion: 'Supprimer cette table ?',
  removeForAll: (code: string) =>
    `La table ${code} et ses résultats seront effacés pour tout le monde, sans retour possible.`,
  removeHere: (code: string) =>
    `Ce navigateur oubliera sa place à la table ${code}. Seul le croupier peut l’effacer : elle reste là pour les autres.`,
  notTheCroupier: 'Rien n’a été effacé : ce navigateur n’a plus la clé du croupier.',
  key: 'Clé du serveur',
  me: 'Moi',
  guest: 'Vous venez jouer',
  code: 'Code de la table',
  join: 'Rejoindre',
  notACode: 'Le code est fait des lettres affichées sur le grand écran.',
  summary: (minutes: number | null, draws: number | null, chips: number) =>
    `${draws !== null ? counted(draws, 'tirage') : minutes === null ? 'Sans limite de temps' : counted(minutes, 'minute')}, ${counted(chips, 'jeton')} par joueur.`,
  safety: (parts: string[]) => `Pour que personne ne soit éliminé trop tôt : ${parts.join(', et ')}.`,
  ceiling: (chips: number) => `${counted(chips, 'jeton')} au plus par tirage`,
  advances: (count: number) => `${counted(count, 'avance automatique', 'avances automatiques')} de la banque`,
  lastCeiling: (chips: number) => `Aux trois derniers tirages, on peut miser jusqu’à ${counted(chips, 'jeton')}.`,
  settings: 'Réglages',
  length: 'Durée',
  otherLength: 'Autre durée',
  inDraws: 'En tirages',
  noClock: 'Sans limite',
  none: 'aucun',
  same: 'le même',
  fields: {
    minutes: 'Minutes',
    draws: 'Nombre de tirages',
    chips: 'Jetons par joueur',
    minStake: 'Minimum par position',
    maxStake: 'Maximum par position',
    maxPerDraw: 'Plafond par tirage',
    maxPerLastDraw: 'Plafond des trois dernières',
    drawSeconds: 'Secondes par tirage',
    autoAdvances: 'Avances automatiques',
  },
  outOfRange: (field: string, lowest: number, highest: number) =>
    `« ${field} » : il faut un nombre entier de ${lowest} à ${highest}.`,
  belowMinimum: (field: string) => `« ${field} » est sous le minimum par position : personne ne pourrait miser.`,
  croupier: 'Croupier',
  croupiers: { auto: 'Automatique', human: 'Une personne' },
  wheel: 'Roulette',
  wheels: { virtual: 'À l’écran', real: 'Une vraie' },
  zeroRule: 'Règle du zéro',
};
