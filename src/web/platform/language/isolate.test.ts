import { expect, test } from 'vitest';
import * as phone from '../../../locales/fr/phone.ts';
import * as screens from '../../../locales/fr/screens.ts';
import { isolating } from './isolate.ts';

const words = isolating({ ...phone, ...screens });
const marked = (text) => text.replaceAll('\u2068', '<').replaceAll('\u2069', '>').replace(/\s/g, ' ');

test.each(['علي', 'שרה', 'Ali علي 2'])('%s is isolated in a sentence, a list and a choice of wordings', (name) => {
  expect(marked(words.desk.removeQuestion(name))).toBe(`Retirer <${name}> ?`);
  expect(marked(words.grammar.listed([name, 'Bob', name]))).toBe(`<${name}>, Bob et <${name}>`);
  expect(marked(words.remarks['big-win'][1](name, '35'))).toBe(`35 pour <${name}>. Bravo !`);
  expect(marked(words.shared.teams.betsFor(`Équipe ${name}`))).toBe(`pour l’équipe <${name}>`);
});

test.each(['Léa', 'Иван', '李雷', '🦊 2'])('%s needs no invisible character, and gets none', (name) => {
  expect(words.desk.removeQuestion(name)).toBe(screens.desk.removeQuestion(name));
  expect(words.grammar.listed([name, 'Bob'])).toBe(`${name} et Bob`);
});
