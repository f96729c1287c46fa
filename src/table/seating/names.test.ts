import { expect, test } from 'vitest';
import { cleanName, initialsOf, nameKey } from './names.ts';

test.each(['Léa', 'Jean-Noël', '美咲', 'محمد', '👩‍👩‍👧 Zoé', '🇫🇷', '<b>"x"</b>', '=1+1'])('%s is kept', (name) => {
  expect(cleanName(name)).toBe(name);
});

test('control and direction characters are removed, and spaces tidied', () => {
  expect(cleanName('  A\u0000n\u202ene\u001b\t\n Marie\u2066 ')).toBe('Anne Marie');
});

test.each(['', ' \t', '\u200b', '\u3164', 'x'.repeat(25), `e${'\u0301'.repeat(200)}`])('%j is refused', (name) => {
  expect(cleanName(name)).toBeNull();
});

test('case, spacing and Unicode form do not make another name, but accents do', () => {
  for (const same of ['LÉA B', 'Le\u0301a  b', 'léab', 'Ｌéａ\u00a0B']) expect(nameKey(same)).toBe(nameKey('Léa B'));
  expect(nameKey('Lea B')).not.toBe(nameKey('Léa B'));
});

test('initials tell everybody apart', () => {
  expect(initialsOf(['Tom', 'Léa', 'Léo', 'Luc', 'L'])).toEqual(['T', 'Lé', 'Lo', 'Lu', 'L5']);
});

test.each([
  ["N'Golo", 'N’Golo', 'N‘Golo', 'NʼGolo', 'N`Golo', 'N´Golo'],
  ['Jean-Noël', 'Jean\u2011Noël', 'Jean – Noël', 'Jean—Noël'],
  ['Léa "B"', 'Léa “B”', 'Léa «\u00a0B\u00a0»'],
])('%s is one name, whatever the keyboard', (...names) => {
  expect(new Set(names.map(nameKey)).size).toBe(1);
  expect(cleanName(names[1])).toBe(names[1]);
});

test.each(['👨‍👩‍👧‍👦', '👩🏽‍❤️‍💋‍👨🏿', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'])('%s counts as one character', (emoji) => {
  expect([cleanName(emoji.repeat(24)), cleanName(emoji.repeat(25))]).toEqual([emoji.repeat(24), null]);
});
