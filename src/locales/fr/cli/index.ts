export * from './audit.ts';
export * from './bets.ts';
export * from './serve.ts';

/** The rules library words a wrong bet in French or English. */
export const libraryLanguage: 'fr' | 'en' = 'fr';

export const main = {
  summary: 'Une soirée de roulette française, avec des jetons pour rire.',
  help: 'affiche l’aide',
  version: 'affiche la version',
  unknown: (name: string, known: string) => `La commande « ${name} » n’existe pas. Il y a : ${known}.`,
};

export const options = {
  rules: 'la règle du zéro',
  json: 'écrit du JSON',
  examples: 'Exemples :',
  whole: (lowest: number, highest: number) => `Il faut un nombre entier de ${lowest} à ${highest}.`,
};

type Phrases = readonly (readonly [english: RegExp, translated: string])[];

export const commander = {
  errors: [
    [/^error: unknown option '(.*)'$/m, 'L’option « $1 » n’existe pas.'],
    [/^\(Did you mean (?:one of )?(.*)\?\)$/m, 'Vouliez-vous dire $1 ?'],
    [/^error: missing required argument '(.*)'/, 'Il manque l’argument $1.'],
    [/^error: option '(\S+).*' argument missing/, 'Il manque la valeur de $1.'],
    [/^error: option '(\S+).*?' argument '(.*)' is invalid\./s, '« $2 » ne convient pas à $1.'],
    [/^error: option '.*?' value '(.*)' from env '(\w+)' is invalid\./s, '« $1 » ne convient pas à la variable $2.'],
    [
      /^error: too many arguments for '(\w+)'\. Expected (\d+) .* got (\d+)/,
      'Trop d’arguments : $1 en attend $2, et non $3',
    ],
    [/Allowed choices are (?=[\w, ]+\.$)/m, 'Au choix : '],
  ] as Phrases,
  titles: {
    'Usage:': 'Usage :',
    'Options:': 'Options :',
    'Commands:': 'Commandes :',
    'Arguments:': 'Arguments :',
  } as Record<string, string>,
  notes: [
    [/\bchoices: /, 'au choix : '],
    [/\bdefault: /, 'par défaut : '],
    [/\benv: /, 'variable : '],
  ] as Phrases,
};
