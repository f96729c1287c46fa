// The words people use for bets, in French and English, without case or accents.
import type { Kind } from './positions.ts';

/** Longer names come first, so that `deux colonnes` is not read as a number and a column. */
export const KIND_NAMES: readonly (readonly [RegExp, Kind])[] = [
  [/^(?:deux|two|double)[ -](?:colonne|column)s?/, 'deux-colonnes'],
  [/^(?:deux|two|double)[ -](?:douzaine|dozen)s?/, 'deux-douzaines'],
  [/^(?:chances?[ -]simples?|even[ -](?:chances?|money))/, 'chance-simple'],
  [/^(?:si[xz]ains?|transversales? simples?|(?:six[ -]?)?lines?|double[ -]streets?)/, 'sixain'],
  [/^(?:transversales?(?: pleines?)?|streets?|trios?)/, 'transversale'],
  [/^(?:(?:en |numeros? )?pleins?|numeros?|straights?(?:[ -]up)?|singles?|numbers?)/, 'plein'],
  [/^(?:(?:a )?cheval|chevaux|splits?)/, 'cheval'],
  [/^(?:(?:en )?carres?|corners?|squares?)/, 'carre'],
  [/^(?:colonne|column)s?/, 'colonne'],
  [/^(?:douzaine|dozen)s?/, 'douzaine'],
];

/** Single words that stand for a position. */
export const POSITION_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^(?:rouge|red)s?$/, 'rouge'],
  [/^(?:noire?|black)s?$/, 'noir'],
  [/^(?:paire?|even)s?$/, 'pair'],
  [/^(?:impaire?|odd)s?$/, 'impair'],
  [/^(?:manque|low)s?$/, 'manque'],
  [/^(?:passe|high)s?$/, 'passe'],
  [/^(?:p12|12p)$/, 'P12'],
  [/^(?:m12|12m)$/, 'M12'],
  [/^(?:d12|12d)$/, 'D12'],
  [/^c1$/, 'C1'],
  [/^c2$/, 'C2'],
  [/^c3$/, 'C3'],
];

/** The first, second and third column or dozen, as in `première douzaine`. */
export const ORDINALS: readonly RegExp[] = [
  /^(?:premiere?|1(?:e|er|re|ere|st)|first) (?=col|do)/,
  /^(?:deuxieme|seconde?|moyenne|2(?:e|eme|nd|nde)|middle) (?=col|do)/,
  /^(?:troisieme|derniere?|3(?:e|eme|rd)|third|last) (?=col|do)/,
];

export const SEPARATORS = /(?:[\s,/+\-‐-—−]|\bet\b|\band\b)+/;

/** Lower case, no accents, single spaces. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
}
