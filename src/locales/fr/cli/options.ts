export const options = {
  rules: 'la règle du zéro',
  json: 'écrit du JSON',
  examples: 'Exemples :',
  whole: (lowest: number, highest: number) => `Il faut un nombre entier de ${lowest} à ${highest}.`,
};
