// Commander words its usage errors, titles and notes on options in English only.
import { Help, type HelpConfiguration } from 'commander';
import { cliWords } from './language.ts';

const ERRORS = cliWords.commander.errors;

const TITLES = cliWords.commander.titles;

const NOTES = cliWords.commander.notes;

function translate(phrases: typeof ERRORS, text: string): string {
  return phrases.reduce((sofar, [english, translated]) => sofar.replace(english, translated), text);
}

export const translateError = (text: string): string => translate(ERRORS, text);

export const translatedHelp: HelpConfiguration = {
  styleTitle: (title) => TITLES[title] ?? title,
  optionDescription: (option) => translate(NOTES, new Help().optionDescription(option)),
};
