import { findAnnounced, wagersOf } from './announced.ts';
import { explain, type Language } from './bet-problems.ts';
import { type ParsedBet, parseBet } from './notation.ts';
import type { Wager } from './settlement.ts';
import { fold } from './vocabulary.ts';

/** How people say each, and the id that it gives. « Voisins du zéro » is the large one, not `voisins-0`. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:grande serie|voisins?(?: du (?:zero|0))?|neighbou?rs(?: of (?:zero|0))?)$/, 'voisins'],
  [/^(?:tiers(?: du cylindre)?|thirds? of the wheel)$/, 'tiers'],
  [/^(?:orphelins?|orphans?)$/, 'orphelins'],
  [/^(?:jeu (?:zero|0)|zero game)$/, 'jeu-zero'],
  [/^final(?:e|es|s)? ?(\d+)$/, 'finale-$1'],
  [/^(?:voisins?(?: du| de)?|neighbou?rs(?: of)?) ?(\d+)$/, 'voisins-$1'],
  [/^(\d+) (?:(?:et|and) )?(?:(?:ses|les|its|the) )?(?:voisins|neighbou?rs)$/, 'voisins-$1'],
];

function readAnnounced(text: string): string | undefined {
  const words = fold(text.replace(/(\S)[-–_]+/g, '$1 ')).replace(/^les? /, '');
  const spelling = SPELLINGS.find(([pattern]) => pattern.test(words));
  return spelling && words.replace(...spelling);
}

export type ExpandedBet = { readonly ok: true; readonly wagers: readonly Wager[] } | Extract<ParsedBet, { ok: false }>;

/** Reads a position or an announced bet as people type it, and gives what `stake` a chip puts on each position. */
export function expandBet(text: string, stake: number, language: Language = 'en'): ExpandedBet {
  const parsed = parseBet(text, language);
  if (parsed.ok) return { ok: true, wagers: [{ bet: parsed.position.id, stake }] };
  const id = readAnnounced(text);
  if (id === undefined) return parsed;
  const found = findAnnounced(id);
  if (found) return { ok: true, wagers: wagersOf(found, stake) };
  const problem = 'no-such-announcement';
  return { ok: false, problem, message: explain(problem, text.trim(), null, language), nearest: null };
}
