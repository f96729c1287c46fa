// Commander words its usage errors, titles and notes on options in English only.
import { Help, type HelpConfiguration } from 'commander';
import { catalogue } from './language.ts';

type Phrases = readonly (readonly [english: RegExp, translated: string])[];

const ERRORS = catalogue<Phrases>(
  [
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
  ],
  [],
);

const TITLES = catalogue<Record<string, string>>(
  {
    'Usage:': 'Usage :',
    'Options:': 'Options :',
    'Commands:': 'Commandes :',
    'Arguments:': 'Arguments :',
  },
  {},
);

const NOTES = catalogue<Phrases>(
  [
    [/\bchoices: /, 'au choix : '],
    [/\bdefault: /, 'par défaut : '],
    [/\benv: /, 'variable : '],
  ],
  [],
);

function translate(phrases: Phrases, text: string): string {
  return phrases.reduce((sofar, [english, translated]) => sofar.replace(english, translated), text);
}

export const translateError = (text: string): string => translate(ERRORS, text);

export const translatedHelp: HelpConfiguration = {
  styleTitle: (title) => TITLES[title] ?? title,
  optionDescription: (option) => translate(NOTES, new Help().optionDescription(option)),
};
