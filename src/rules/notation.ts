import { type BetProblem, explain, type Language } from './bet-problems.ts';
import { COLUMNS, DOZENS, findPosition, type Kind, POSITIONS, type Position, positionOf } from './positions.ts';
import { fold, KIND_NAMES, ORDINALS, POSITION_WORDS, SEPARATORS } from './vocabulary.ts';
import { isPocket } from './wheel.ts';

export type ParsedBet =
  | { readonly ok: true; readonly position: Position }
  | { readonly ok: false; readonly problem: BetProblem; readonly message: string; readonly nearest: string | null };

interface Mistake {
  readonly problem: BetProblem;
  /** The part at fault, when it is not the whole text. */
  readonly culprit?: string;
  readonly nearest?: Position;
}

const THIRDS: Partial<Record<Kind, readonly string[]>> = {
  colonne: COLUMNS,
  'deux-colonnes': COLUMNS,
  douzaine: DOZENS,
  'deux-douzaines': DOZENS,
};

const BY_NUMBERS = new Map(POSITIONS.map((position) => [position.numbers.join(), position]));

/** Positions that croupiers name by their lowest and highest number. */
const BY_ENDS = new Map(
  POSITIONS.filter(
    ({ id, kind }) =>
      ['transversale', 'carre', 'sixain', 'douzaine', 'deux-douzaines'].includes(kind) ||
      ['manque', 'passe'].includes(id),
  ).map((position) => [[position.numbers[0], position.numbers.at(-1)].join(), position]),
);

function splitKind(text: string): { kind?: Kind; rest: string } {
  const ordinal = ORDINALS.find((pattern) => pattern.test(text));
  const plain = ordinal ? `${text.replace(ordinal, '')} ${ORDINALS.indexOf(ordinal) + 1}` : text;
  for (const [pattern, kind] of KIND_NAMES) {
    const rest = plain.replace(pattern, '');
    if (rest !== plain && !/^[a-z]/.test(rest)) return { kind, rest: rest.trim() };
  }
  return { rest: plain };
}

/** `colonnes 1 et 2` names its kind well enough. */
function agrees(position: Position, kind: Kind | undefined): boolean {
  return kind === undefined || position.kind === kind || position.kind === `deux-${kind}s`;
}

function nearestTo(numbers: readonly number[], kind: Kind | undefined): Position | undefined {
  let nearest: Position | undefined;
  let shortest = Number.POSITIVE_INFINITY;
  for (const position of POSITIONS) {
    const shared = numbers.filter((number) => position.numbers.includes(number)).length;
    if (shared === 0 || !agrees(position, kind)) continue;
    const missing = numbers.length - shared;
    const extra = position.numbers.length - shared;
    // Between two equally wrong guesses, the one of the same size is the likelier.
    const distance = missing + extra + 1.1 * Math.abs(missing - extra);
    if (distance < shortest) [nearest, shortest] = [position, distance];
  }
  return nearest;
}

/** One word or number, as the id of the position it stands for. */
function readPart(part: string, thirds: readonly string[] | undefined): string | Mistake {
  if (part === 'zero') return '0';
  if (/^\d+$/.test(part)) {
    if (!isPocket(Number(part)) || /^00/.test(part)) return { problem: 'off-the-wheel', culprit: part };
    return thirds?.[Number(part) - 1] ?? String(Number(part));
  }
  return POSITION_WORDS.find(([pattern]) => pattern.test(part))?.[1] ?? { problem: 'unknown-word', culprit: part };
}

function combine(parts: readonly Position[], kind: Kind | undefined): Position | Mistake {
  const numbers = [...new Set(parts.flatMap((part) => part.numbers))].sort((a, b) => a - b);
  const key = numbers.join();
  const alike = parts.every((part) => part.kind === parts[0]?.kind);
  const found = alike ? (BY_NUMBERS.get(key) ?? BY_ENDS.get(key)) : undefined;
  const family = parts.find((part) => part.kind in THIRDS)?.kind;
  if (!found) return { problem: 'no-such-position', nearest: nearestTo(numbers, kind ?? family) };
  return agrees(found, kind) ? found : { problem: 'wrong-kind', nearest: found };
}

function read(text: string): Position | Mistake {
  const { kind, rest } = splitKind(fold(text));
  if (rest === '') return { problem: 'empty' };
  const words = rest.split(SEPARATORS);
  // A separator with nothing on one side is a sign, as in -1, or a bet cut short.
  if (words.includes('')) return { problem: 'no-such-position' };

  const countsThirds = kind !== undefined && words.every((word) => /^[123]$/.test(word));
  const parts: Position[] = [];
  for (const word of words) {
    const id = readPart(word, countsThirds ? THIRDS[kind] : undefined);
    if (typeof id !== 'string') return id;
    const part = positionOf(id);
    if (parts.includes(part)) return { problem: 'repeated', culprit: id, nearest: nearestTo(part.numbers, kind) };
    parts.push(part);
  }
  return combine(parts, kind);
}

/** Reads a bet as people type it: `Rouges`, `cheval 5/4`, `16-21`, `c3+c2`. */
export function parseBet(text: string, language: Language = 'en'): ParsedBet {
  const found = findPosition(text) ?? read(text);
  if (!('problem' in found)) return { ok: true, position: found };
  const nearest = found.nearest?.id ?? null;
  const message = explain(found.problem, found.culprit ?? text.trim(), nearest, language);
  return { ok: false, problem: found.problem, message, nearest };
}
