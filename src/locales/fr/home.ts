import type { TableSummary } from '../../protocol/answers.ts';
import { counted } from './grammar.ts';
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
  who: 'Qui joue ?',
  audiences: {
    friends: { name: 'Amis, famille', gives: 'Toutes les mises du tapis, et un zéro qui épargne les pleins.' },
    children: { name: 'Enfants', gives: 'Un tapis simple, en images, où un seul geste suffit pour miser.' },
    class: { name: 'Classe', gives: 'Le zéro du casino : chaque mise perd 1/37 en moyenne, comme dans le manuel.' },
    seniors: {
      name: 'Seniors',
      gives: 'Un tapis simple, de gros caractères, et aucun chronomètre : vous menez le jeu.',
    },
  },
  summary: (minutes: number | null, draws: number | null, acts: number, chips: number) =>
    `${draws !== null ? counted(draws, 'tirage') : minutes === null ? 'Sans limite de temps' : counted(minutes, 'minute')}${acts > 1 ? ` en ${counted(acts, 'acte')}` : ''}, ${counted(chips, 'jeton')} par joueur.`,
  withZero: (rule: string) => `Règle du zéro : ${rule}`,
  safety: (parts: string[]) => `Pour que personne ne soit éliminé trop tôt : ${parts.join(', et ')}.`,
  ceiling: (chips: number) => `${counted(chips, 'jeton')} au plus par tirage`,
  advances: (count: number) => `${counted(count, 'avance automatique', 'avances automatiques')} de la banque`,
  lastCeiling: (chips: number) => `Aux trois derniers tirages, on peut miser jusqu’à ${counted(chips, 'jeton')}.`,
  settings: 'Réglages',
  groups: { game: 'La partie', screens: 'Les écrans', stakes: 'Les mises', rare: 'Plus rarement' },
  tapis: 'Tapis',
  tapisNames: { full: 'Complet', simple: 'Simple' },
  largeType: 'Gros caractères',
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
    acts: 'Nombre d’actes',
    autoAdvances: 'Avances automatiques',
  },
  outOfRange: (field: string, lowest: number, highest: number) =>
    `« ${field} » : il faut un nombre entier de ${lowest} à ${highest}.`,
  belowMinimum: (field: string) => `« ${field} » est sous le minimum par position : personne ne pourrait miser.`,
  tooManyActs: 'Trop d’actes pour si peu de tirages : il en faut un par acte, et trois pour le dernier.',
  croupier: 'Croupier',
  croupiers: { auto: 'Automatique', human: 'Une personne' },
  wheel: 'Roulette',
  wheels: { virtual: 'À l’écran', real: 'Une vraie' },
  zeroRule: 'Règle du zéro',
};

export const evening = {
  titleAndLogo: 'Titre et logo',
  title: 'Titre de la soirée',
  show: 'Afficher',
  tooLong: (longest: number) => `Le titre est trop long : ${longest} caractères au plus.`,
  logo: 'Votre logo',
  pickLogo: 'Choisir un logo',
  changeLogo: 'Changer de logo',
  removeLogo: 'Retirer le logo',
  logoHint: 'Le logo reste dans ce navigateur : choisissez-le sur l’appareil qui projette ou qui imprime.',
  refused: {
    'too-heavy': (file: string, megabytes: number) => `« ${file} » est trop lourd : ${megabytes} Mo au plus.`,
    'not-a-picture': (file: string) =>
      `« ${file} » n’est pas une image que ce navigateur sait lire. Prenez un fichier PNG, JPEG ou SVG.`,
    blank: (file: string) => `« ${file} » est entièrement transparent : on n’en verrait rien.`,
    'not-kept': (file: string) => `Ce navigateur n’a pas pu garder « ${file} » : son stockage est plein ou désactivé.`,
  },
};

/** How guests reach the table: what the organiser is told on a laptop, and in the hosted edition. */
export const network = {
  crowd:
    'Pour plus de neuf téléphones, il faut le Wi-Fi d’une box ou d’un routeur : un partage de connexion n’accueille qu’une dizaine d’appareils. Si vos invités ont internet, l’édition hébergée les accueille sur tous les réseaux : le guide dit comment l’obtenir.',
  noPhone: 'Un téléphone n’arrive pas à entrer ?',
  causes: [
    ['Un autre Wi-Fi', 'Il doit être sur le même réseau que cet ordinateur.'],
    ['Un réseau d’invités', 'Il isole les appareils. Un partage de connexion dépanne jusqu’à neuf téléphones.'],
    ['Le pare-feu', 'Autorisez Node.js. Il faut souvent un administrateur : sinon, jouez sur ce seul écran.'],
    ['Les données mobiles', 'Coupez-les, ainsi que tout VPN.'],
  ],
  evenings: [
    ['Un téléphone suffit.', 'Montrez le QR code et jouez aussi. Une télé s’ajoute avec le code.'],
    ['Entre amis, à distance.', 'Envoyez le lien : chacun voit la roulette et entend le croupier.'],
    ['Toute une salle.', 'Un seul QR code, sur n’importe quel réseau.'],
  ],
  offline: 'Pas d’internet ? Installer l’application',
  invite: 'Invitez vos joueurs',
  onTv: (site: string) => `Sur une télé : ouvrez ${site}, tapez ce code, puis choisissez « Cet écran est la télé ».`,
  linksHint: 'Ces liens s’ouvrent de partout, et ne donnent pas le pupitre.',
  noToken: 'Ce navigateur n’a pas, ou n’a plus, la clé du croupier. Elle est dans celui qui a ouvert la table.',
  erases: (date: string) => `Cette table sera effacée le ${date}, sauf si vous y revenez d’ici là.`,
};

export const inPage = {
  otherTab: 'Le jeu continue dans un autre onglet.',
  playHere: 'Reprendre ici',
  notSaved:
    'Ce navigateur n’enregistre pas la partie (stockage refusé, plein ou en panne). Vous pouvez jouer, mais gardez cet onglet ouvert : il réessaie. Le pupitre peut enregistrer la partie dans un fichier.',
};
