const table = {
  /** Only some formats have these three: a name, a word for an empty table, and the way to get a seat. */
  title: '',
  empty: '',
  howToSit: '',
  place: 'Table',
  welcome: 'Prenez place !',
  ready: 'La table est prête.',
  scan: 'Scannez pour prendre place',
  toJoin: 'Pour jouer',
  who: 'Qui joue sur cet écran ?',
  addPlayers: 'Ajouter des joueurs',
  returned: (name: string) => `De retour à table, avec les mêmes jetons et avances : ${name}.`,
  shortOfLead: (gap: string) => `Pas assez : il manquerait ${gap}.`,
  quitDetail:
    'Votre place est libérée, et vous ne figurez plus au classement. Depuis cet appareil, vous retrouverez vos jetons et vos avances.',
  quitGalleryDetail: 'Vous perdez vos points, et votre place dans la file si vous en avez une.',
  scoreHint: 'Le score compte les jetons, moins les avances de la banque.',
  finish: 'Terminer la partie',
  finishQuestion: 'Terminer la partie ?',
  finishDetail: 'Les mises en cours sont rendues, ou réglées si les jeux sont faits. Puis le classement est proclamé.',
  rematch: 'Revanche',
  rematchQuestion: 'Lancer une revanche ?',
  rematchDetail: 'Chacun repart avec ses jetons de départ. Ce classement reste dans « Parties précédentes ».',
  startRematch: 'Lancer la revanche',
};

type Differences = Partial<typeof table>;

/** The words of an ordinary table, and those that each other format has instead. */
export const byFormat: { table: typeof table; hall: Differences; final: Differences; stand: Differences } = {
  table,
  hall: {
    place: 'Salle',
    ready: 'La salle est prête.',
    shortOfLead: (gap: string) => `À ${gap} du score du premier.`,
  },
  final: {
    title: 'La finale',
    welcome: 'La finale',
    ready: 'Soutenez le vôtre depuis votre téléphone !',
    quitGalleryDetail: 'Vous perdez vos points. Si vous aviez une place, elle vous attend pour la revanche.',
    rematchDetail:
      'Chacun retrouve sa table et ses jetons de départ. Les classements restent dans « Parties précédentes ».',
  },
  stand: {
    empty: 'Apportez vos jetons au croupier.',
    howToSit: 'Pour jouer, apportez vos jetons au croupier.',
    scan: 'Scannez pour regarder',
    toJoin: 'Pour regarder',
    who: 'Qui arrive ?',
    addPlayers: 'Arrivées et départs',
    returned: (name: string) => `De retour : ${name}.`,
    quitDetail: 'Le croupier vous rendra vos jetons.',
    scoreHint: 'Le score est ce que chacun a gagné ou perdu ici.',
    finish: 'Fermer le stand',
    finishQuestion: 'Fermer le stand ?',
    finishDetail:
      'Les mises en cours sont rendues, ou réglées si les jeux sont faits. Vous lirez combien rendre à chacun.',
    rematch: 'Rouvrir le stand',
    rematchQuestion: 'Rouvrir le stand ?',
    rematchDetail: 'Il rouvre vide. Ce classement reste dans « Parties précédentes ».',
    startRematch: 'Rouvrir',
  },
};
