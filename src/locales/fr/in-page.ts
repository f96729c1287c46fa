export const inPage = {
  otherTab: 'Le jeu continue dans un autre onglet.',
  playHere: 'Reprendre ici',
  notSaved:
    'Ce navigateur n’enregistre pas la partie (stockage refusé ou plein). Vous pouvez jouer, mais gardez cet onglet ouvert.',
};
