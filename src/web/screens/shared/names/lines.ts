// A list as people type it: a name a line, or several in a sentence.
import { isMarked, split, tidy, withoutAsides } from './cells.ts';
import type { NameList, Row } from './layout.ts';
import { isFigure, isOtherHeading, isPhrase, isTotal, nameHeadingOf } from './vocabulary.ts';

const SEPARATOR = /[;\t|،、，]| [-–—/·•] | (?=@)/g;
const AND = /(?:^| )(?:et|and|&) /;
/** The full stop of an initial or of `Jr.` stays. */
const END_OF_SENTENCE = /(\p{L}{3})(?: ?[.…!]+)+(?: ?\p{Extended_Pictographic}\ufe0f?)*$/u;
const TOP_LINES = 3;

const row = (text: string, isPerson: boolean): Row => ({ cells: [text], isPerson });

function partsOf(text: string, isAlone: boolean): string[] {
  const parts = split(withoutAsides(text).replace(SEPARATOR, ','), ',').flat().filter(Boolean);
  const last = parts.pop()?.replace(END_OF_SENTENCE, '$1') ?? '';
  // On a line among others, `Léa et Tom` is a team that shares a seat.
  return [...parts, ...(isAlone || parts.length > 0 ? last.split(AND) : [last])].map(tidy).filter(Boolean);
}

/** What stands before a colon introduces the names, as in `Joueurs : Léa, Tom`, or is one, as in `Léa : oui`. */
function rowsOf(line: string, isAlone: boolean): Row[] {
  const [, lead = '', rest = line] =
    /^([^:"]*\p{L}[^:"]*):(?!\d\d)(.*)$/u.exec(isMarked(line) ? tidy(line) : line) ?? [];
  const parts = partsOf(rest, isAlone || lead !== '');
  const names = parts.map((part) => row(part, parts.length === 1 || !isFigure(part)));
  if (!lead) return names;
  if (!/[\p{L}\d]/u.test(rest)) return [row(line.trim(), false)];
  const isName = !nameHeadingOf(lead) && !isAlone && !/^ *\p{Lu}/u.test(rest) && names.length === 1;
  return isName ? [row(tidy(lead), true), row(rest.trim(), false)] : [row(`${lead}:`, false), ...names];
}

/** A number with no mark after it is numbering only in a run, so `50 Cent` and `007` keep theirs. */
function unnumbered(lines: readonly string[]): string[] {
  const ranks = lines.map((line) => Number(/^ *\d{1,3}(?= \p{L}|\s*$)/u.exec(line)?.[0]));
  const known = new Set(ranks);
  const inRun = (rank = Number.NaN): boolean => !Number.isNaN(rank) && (known.has(rank - 1) || known.has(rank + 1));
  return lines.map((line, index) => (inRun(ranks[index]) ? line.replace(/\d+/, '-') : line));
}

/** An emoji that starts several lines is a bullet. One that starts a single name is part of it. */
function withPlainBullets(lines: readonly string[]): string[] {
  const emoji = lines.map((line) => /^ *\p{Extended_Pictographic}\ufe0f?(?= *\p{L})/u.exec(line)?.[0]);
  const isBullet = (each: string): boolean =>
    emoji.filter((other) => other === each).length * 2 > Math.max(2, lines.length);
  return lines.map((line, index) => (emoji[index] && isBullet(emoji[index]) ? line.replace(emoji[index], '- ') : line));
}

export function readLines(typed: readonly string[]): NameList {
  const lines = withPlainBullets(unnumbered(typed));
  const firstMarked = lines.filter(isMarked).length > 1 ? lines.findIndex(isMarked) : undefined;
  const heading = lines.slice(0, TOP_LINES).findIndex((line) => nameHeadingOf(line) && !/[,;\t:]./.test(line));
  const isHeaded = heading >= 0 && lines.slice(0, heading).every(isPhrase);
  const rows = lines.flatMap((line, index): Row[] => {
    // Around a list with bullets: its title above, and a sentence below.
    const isUnmarked = firstMarked !== undefined && !isMarked(line) && isPhrase(line.trim());
    const isAround = isUnmarked && (index < firstMarked || / \p{Ll}|[:!?]/u.test(line));
    if ((isHeaded && index <= heading) || isAround || isTotal(line)) return [row(line.trim(), false)];
    const found = rowsOf(line, lines.length === 1);
    const texts = found.map(({ cells }) => cells[0] ?? '');
    if (index > 0 || found.length < 2 || !nameHeadingOf(texts[0] ?? '')) return found;
    // `Prénom, Léa, Tom` is a row with its heading, and `Nom, Prénom, Classe` a header with no row.
    const isHeader = nameHeadingOf(texts[1] ?? '') !== undefined || isOtherHeading(texts[1] ?? '');
    return found.map((each, at) => (at === 0 || isHeader ? { ...each, isPerson: false } : each));
  });
  return { columns: [], rows, picked: [0], onePerCell: false };
}
