export const stage = {
  possibleWins: 'Ils y croient…',
  winners: 'Gagnants du tirage',
  // It is only spoken, and « gagnent » sounds the same, so it suits a team too.
  won: (who: string, gain: string) => `${who} gagne ${gain} !`,
  replay: 'Au ralenti',
  closesIn: (seconds: number) => `encore ${seconds}\u00a0s`,
  choosing: 'On laisse, ou on retire la moitié ?',
  address: 'Adresse de cet ordinateur, selon le réseau',
  shareInstead: 'Jouer sur ce seul écran',
  pair: 'Pupitre sur téléphone',
  noWinner: 'Aucune mise n’a été jouée : il n’y a pas de gagnant.',
  leader: 'en tête',
  pausedHint: 'L’horloge est arrêtée.',
  fullScreen: 'Plein écran',
  desk: 'Pupitre',
  backToSeat: 'Retour à ma place',
  backToJoin: 'Retour : jouer sur ce téléphone',
  playToo: 'Jouer aussi',
  enterNumber: 'Saisir le numéro',
  newTable: 'Nouvelle table',
  emptyRail: 'Les joueurs s’installeront ici.',
  players: 'Joueurs',
};

type Wordings<Say> = readonly [Say, Say];
type About = Wordings<(who: string, figure: string) => string>;

interface Remarks
  extends Record<'shared-win' | 'win-and-lead' | 'comeback' | 'big-win' | 'new-leader' | 'near-miss', About> {
  run: Wordings<(length: number, red: boolean) => string>;
}

// A remark tells what happened. It never mocks a loser, and never hints at what comes next.
// A name may be plural, or start with a vowel or an article, so no word agrees with it and none is elided before it.
export const remarks: Remarks = {
  'shared-win': [(who) => `Joli coup pour ${who} !`, (who) => `La banque régale ${who} !`],
  'win-and-lead': [
    (who, gain) => `${gain} et la première place pour ${who} !`,
    (who, gain) => `${gain} pour ${who}, désormais en tête !`,
  ],
  comeback: [(who) => `Quelle remontée, ${who} !`, (who) => `Revoilà ${who} dans la course !`],
  'big-win': [(who, gain) => `Joli coup ! ${gain} pour ${who}.`, (who, gain) => `${gain} pour ${who}. Bravo !`],
  'new-leader': [(who) => `Voilà ${who} en tête !`, (who) => `Première place pour ${who} !`],
  'near-miss': [
    (who, number) => `À une case du ${number} : tout près, ${who} !`,
    (who, number) => `Presque, ${who} : le ${number} est la case voisine !`,
  ],
  run: [
    (length, red) => `${length} ${red ? 'rouges' : 'noirs'} de suite !`,
    (length, red) => `Le ${red ? 'rouge' : 'noir'}, pour la ${length}e fois de suite !`,
  ],
};

export const soundDialog = {
  title: 'Son',
  choices: {
    on: 'Jouer le son sur cet appareil',
    voice: 'Voix du croupier',
    preferClips: 'Préférer la voix intégrée',
  },
  oneDevice: 'Un seul appareil suffit dans la salle. Tout ce que dit le croupier est aussi écrit à l’écran.',
  systemVoice: (name: string) => `Voix de cet appareil : ${name}.`,
  bundledVoice: 'Voix intégrée (SVOX Pico).',
  check: 'Tester le son',
  expected: (phrase: string | null) =>
    `Vous devez entendre ${phrase ? `« ${phrase} », puis ` : ''}la bille, le râteau et les jetons. Sinon, vérifiez le volume et la sortie audio : un projecteur prend souvent le son.`,
};
