import { catalogue } from './language.ts';

export const inPageWords = catalogue(
  {
    otherTab: 'Le jeu continue dans un autre onglet.',
    playHere: 'Reprendre ici',
    notSaved:
      'Ce navigateur n’enregistre pas la partie (stockage refusé ou plein). Vous pouvez jouer, mais gardez cet onglet ouvert.',
  },
  {
    otherTab: 'The game goes on in another tab.',
    playHere: 'Resume here',
    notSaved: 'This browser is not saving the game (storage is refused or full). You can play, but keep this tab open.',
  },
);
