export const odds = {
  summary: 'donne la chance, le gain et l’avantage de la banque, en fractions exactes',
  bets: 'des positions ou des annonces (les 161 positions par défaut)',
  choice: 'ce que le joueur fait d’une mise bloquée',
  header: ['Position', 'Gain', 'Chance', '', 'Avantage', ''],
  noEdge: 'Un avantage de 0 : la mise bloquée par le zéro est toujours laissée en jeu. Comparez avec --choice half.',
};
