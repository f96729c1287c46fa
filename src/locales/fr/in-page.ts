export const inPage = {
  otherTab: 'Le jeu continue dans un autre onglet.',
  playHere: 'Reprendre ici',
  notSaved:
    'Ce navigateur n’enregistre pas la partie (stockage refusé, plein ou en panne). Vous pouvez jouer, mais gardez cet onglet ouvert : il réessaie. Le pupitre peut enregistrer la partie dans un fichier.',
};
