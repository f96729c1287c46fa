import { explain, type Language } from './bet-problems.ts';
import { type ParsedBet, parseBet } from './notation.ts';
import type { Wager } from './settlement.ts';
import { fold } from './vocabulary.ts';
import { POCKETS } from './wheel.ts';

/** A shorthand for several positions. */
export interface AnnouncedBet {
  readonly id: string;
  /** How many chips it takes. */
  readonly chips: number;
  /** Its positions, each once, with `stake` counting the chips that go there. */
  readonly wagers: readonly Wager[];
}

/** A position that is listed twice takes two chips. */
function announced(id: string, bets: readonly (string | number)[]): AnnouncedBet {
  const wagers = [...new Set(bets)].map((bet) =>
    Object.freeze({ bet: String(bet), stake: bets.filter((each) => each === bet).length }),
  );
  return Object.freeze({ id, chips: bets.length, wagers: Object.freeze(wagers) });
}

const NUMBERS = POCKETS.map((_, number) => number);

function withNeighbours(number: number): number[] {
  return [-2, -1, 0, 1, 2].flatMap((step) => POCKETS.at((POCKETS.indexOf(number) + step) % POCKETS.length) ?? []);
}

export const ANNOUNCED_BETS: readonly AnnouncedBet[] = Object.freeze([
  announced('voisins', ['0-2-3', '0-2-3', '25-26-28-29', '25-26-28-29', '4-7', '12-15', '18-21', '19-22', '32-35']),
  announced('tiers', ['5-8', '10-11', '13-16', '23-24', '27-30', '33-36']),
  announced('orphelins', ['1', '6-9', '14-17', '17-20', '31-34']),
  announced('jeu-zero', ['0-3', '12-15', '26', '32-35']),
  ...NUMBERS.slice(0, 10).map((digit) =>
    announced(
      `finale-${digit}`,
      NUMBERS.filter((number) => number % 10 === digit),
    ),
  ),
  ...NUMBERS.map((number) => announced(`voisins-${number}`, withNeighbours(number))),
]);

const BY_ID = new Map(ANNOUNCED_BETS.map((each) => [each.id, each]));

export function findAnnounced(id: string): AnnouncedBet | undefined {
  return BY_ID.get(id);
}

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
  if (found) return { ok: true, wagers: found.wagers.map((each) => ({ bet: each.bet, stake: each.stake * stake })) };
  const problem = 'no-such-announcement';
  return { ok: false, problem, message: explain(problem, text.trim(), null, language), nearest: null };
}
