// A list as people type it: a name a line, several in a line, or in blocks under their table or team.
import type { Findings } from './findings.ts';
import { isDetail, type Place, partsOf, readNames } from './names.ts';
import type { Aside, Doubt } from './reading.ts';
import { isMarked, type Row, unmarked } from './rows.ts';
import {
  doubtAbout,
  inCapitals,
  isAboutEvent,
  isAboutSomebodyElse,
  isAbsence,
  isCollective,
  isDate,
  isFigure,
  isGreeting,
  isGroupName,
  isHeading,
  isName,
  isOtherHeading,
  isSignOff,
  isTotal,
  mainWords,
  namePartOf,
} from './vocabulary.ts';

const LEAD = /^([^:"]{1,120}?) ?:(?!\d\d|\/\/) ?(.*)$/s;
const CHAT_STAMP = /^\[?[\d/.-]{3,10},? (?:à )?\d\d?[:h]\d\d.{0,40}:|^\[\d\d?:\d\d.{0,60}:/;
const MAIL_HEADER = /^(?:de|à|cc|from|to|objet|subject|envoyé|sent) ?:/i;
const MISSING_COLON = /^((?:[Tt]able|[EÉeé]quipe|[Tt]eam|TABLE) (?:n° ?)?\d+)[.)/-]? (?=\p{Lu}[^:]*$)/u;
/** It ends a sentence of names, and is no part of the last. A cross is a remark. */
const LAST_EMOJI = /(\p{L}) (?!❌)(?:\p{Extended_Pictographic}\ufe0f?){1,9}$/u;
/** How far down a lone heading such as `Prénom` still makes titles of what is above it. */
const TOP_LINES = 5;

const textOf = (row?: Row): string => row?.filled.join('\t') ?? '';
const isSpeech = (part: string): boolean => doubtAbout(part) === 'sentence';
const isCourtesy = (part: string): boolean => isGreeting(part) || isSignOff(part);
const isPlainName = (row?: Row): boolean => row !== undefined && isName(unmarked(textOf(row)));

/** What a line is when it plainly names nobody. */
export function reasonToSkip(text: string): Aside['reason'] | undefined {
  const parts = partsOf(text);
  if (parts.slice(1).some(isName) && !isTotal(text)) return undefined;
  if (isTotal(text)) return 'total';
  // A weekday alone may be somebody's name.
  if (isDate(text)) return /\d/.test(text) ? 'date' : undefined;
  return parts.every((part) => isFigure(part) || !/[\p{L}\p{N}\p{So}]/u.test(part)) && !/^\d{1,3}$/.test(text)
    ? 'no-name'
    : undefined;
}

/** `Table 2`, `Table 2 (8 places)` or `Table 2 – Les mariés`, with nobody on the line. */
export function groupOpenedBy(text: string): string | undefined {
  const [first = '', ...rest] = partsOf(text.replace(/ ?:$/, ''));
  const opens = isGroupName(first) && rest.every((part) => isCollective(part) || isDetail(part));
  return opens ? [first, ...rest.filter(isCollective)].join(' – ') : undefined;
}

/** `Joueurs : Léa, Tom`, `Table 1 : Léa`, `Date : samedi` or `Léa : oui`. */
function readLead(line: string, lead: string, rest: string, place: Place, found: Findings): void {
  const parts = partsOf(rest);
  const isGroup = isName(lead) || isCollective(lead) || isAbsence(lead) || isGroupName(partsOf(lead)[0] ?? '');
  const group = groupOpenedBy(lead) ?? (isGroup ? lead : undefined);
  if (!/[\p{L}\d]/u.test(rest)) {
    if (group) found.openGroup(group, line);
    else if (!isAboutEvent(lead) && /. \p{Lu}\p{Ll}/u.test(lead)) found.add(line, { ...place, doubt: 'sentence' });
    else found.setAside(line, isHeading(lead) ? 'heading' : 'title');
  } else if (isOtherHeading(lead)) found.setAside(line, isDate(rest) ? 'date' : 'title');
  else if (isAboutSomebodyElse(lead)) found.add(line, { ...place, doubt: 'title' });
  else if (isName(lead) && (parts.length < 2 || !parts.some(isName))) readNames(`${lead} : ${rest}`, place, found);
  else if (!group && parts.some(isSpeech)) found.add(line, { ...place, doubt: 'sentence' });
  else {
    found.setAside(lead, group ? 'group' : 'title');
    // With nothing between them, the words after a lead may be as many people.
    const spacing = parts.length > 1 ? ({ pair: 'several' } as const) : { pair: undefined, nameWords: 2 };
    const listed: Place = { ...place, ...spacing, group: group ? found.groupNamed(group) : place.group };
    // A line that ends in a comma goes on below.
    if (group) found.group = rest.endsWith(',') ? listed.group : null;
    readNames(rest, listed, found);
  }
}

/** The lines that may be the name of the block below them, though they look like anybody's. */
function blockHeads(rows: readonly Row[], found: Findings): Set<Row> {
  const isBlock = (at: number): boolean => [at + 1, at + 2].every((next) => rows[next]?.afterBlank === false);
  const plain = (test: (row: Row, at: number) => boolean): Row[] =>
    rows.filter(
      (row, at) => test(row, at) && !isMarked(textOf(row)) && isPlainName(row) && partsOf(textOf(row)).length === 1,
    );
  const overBullets = plain((_, at) => isMarked(textOf(rows[at + 1])));
  if (overBullets.length > 1) return new Set(overBullets);
  const spaced = plain(
    (row, at) => (at === 0 || row.afterBlank) && isBlock(at) && !groupOpenedBy(textOf(rows[at - 1])),
  );
  const capitals = plain((row, at) => inCapitals(textOf(row)) && /^\p{Lu}\p{Ll}/u.test(textOf(rows[at + 1])));
  const outdented = plain((row, at) => !row.isIndented && [at + 1, at + 2].every((next) => rows[next]?.isIndented));
  const heads = [outdented, spaced, capitals.length * 3 <= rows.length ? capitals : []].find(
    ({ length }) => length > 1,
  );
  if (!heads) return new Set();
  const answer = found.ask({ kind: 'blocks', key: 'blocks', firstLines: heads.map(textOf), guess: 'players' });
  return new Set(answer === 'groups' ? heads : []);
}

/** Why a line that looks like a name may be none, from the lines round it. */
function doubtFromPlace(rows: readonly Row[], at: number): Doubt | undefined {
  const [text, next] = [textOf(rows[at]), textOf(rows[at + 1])];
  if (isMarked(text) || !isName(text)) return undefined;
  if (isSignOff(textOf(rows[at - 1]))) return 'signature';
  const neighbour = at === 0 ? next : at === rows.length - 1 ? textOf(rows[at - 1]) : '';
  if (/^\p{Ll}+ \p{Ll}+$/u.test(text) && /^\p{Lu}/u.test(neighbour)) return 'sentence';
  const standsApart = rows[1]?.afterBlank && text.includes(' ') && !next.includes(' ') && partsOf(text).length === 1;
  return at === 0 && (isMarked(next) || groupOpenedBy(next) || standsApart) ? 'title' : undefined;
}

/** What stands above a header is a title, unless it looks like people who were typed before it. */
export function readTitles(rows: readonly Row[], found: Findings): void {
  const areNames = rows.length > 1 && rows.every((row) => row.filled.every(isName));
  for (const row of rows) {
    const text = row.filled.join(' ');
    const group = groupOpenedBy(text);
    const parts = partsOf(textOf(row));
    const details = parts.join(' ') === text ? [] : [text];
    const mayBeNames = parts.length > 0 && parts.every(isName) && (areNames || parts.length > 2 || !text.includes(' '));
    if (group) found.openGroup(group, text);
    else if (mayBeNames)
      for (const part of parts)
        found.add(part, { group: found.group, doubt: 'title', details }, areNames ? 'player' : 'aside');
    else found.setAside(text, reasonToSkip(text) ?? 'title');
  }
}

/** What a line above all the names is, if it is plainly none. */
function reasonAtTop(text: string, next: string): Aside['reason'] | undefined {
  const [first = '', ...rest] = partsOf(text);
  if ([first, ...rest].every(isHeading)) return 'heading';
  if (/^(?:qui|who)\b[^,:]*\?\P{L}*$/iu.test(text)) return 'title';
  if (/^\S+ (?:de|of) [^,:]*$/.test(text) && isAboutEvent(text.split(' ')[0] ?? '')) return 'title';
  const mayHoldNames = rest.some(isName) || (text.match(/ \p{Lu}\p{Ll}/gu) ?? []).length > 2;
  if (mayHoldNames || isName(first) || isCourtesy(first) || (isDate(text) && !isMarked(next))) return undefined;
  // `Soirée casino` is a title, but `Anne Casino` may be somebody.
  const [one = '', two = ''] = first.split(' ');
  const isEvent = isAboutEvent(one) || (isAboutEvent(two) && (isSpeech(first) || first !== `${one} ${two}`));
  return isEvent || (isMarked(next) && !/. \p{Lu}\p{Ll}/u.test(text)) ? 'title' : undefined;
}

/** `Table 1 Inès, Malo` and `Table 1 (Inès, Malo)` are `Table 1 : Inès, Malo`. `Lynx (Inès, Malo)` may be. */
function withColon(text: string, found: Findings): string {
  const [, lead = '', inside = ''] = /^([^():]+) \((\p{Lu}[^()]+)\)$/u.exec(text) ?? [];
  const names = partsOf(inside);
  if (names.length < 2 || !names.every(isName)) return text.replace(MISSING_COLON, '$1 : ');
  const isGroup =
    isGroupName(lead) ||
    found.ask({ kind: 'blocks', key: 'brackets', firstLines: [lead], guess: 'players' }) === 'groups';
  return isGroup ? `${lead} : ${inside}` : text;
}

function readLine(typed: string, next: string, place: Place, found: Findings): void {
  const text = withColon(isMarked(typed) ? unmarked(typed) : typed, found);
  const parts = partsOf(text);
  const [first = '', second = ''] = parts;
  const [, lead = '', rest = ''] = LEAD.exec(text) ?? [];
  const isAtTop = found.people.length === 0 && !isMarked(typed);
  const isOverBullets = isMarked(next) && !isMarked(typed);
  const isOverName = isName(unmarked(next)) && partsOf(next).length === 1;
  const isOverTitle = isAboutEvent(next) || isDate(next);
  const isSubheading = namePartOf(text) === 'person' && /s$/i.test(text);
  const group = groupOpenedBy(text) ?? (isCollective(text) && isOverBullets ? text : undefined);
  const skip = reasonToSkip(text) ?? (isSubheading ? 'heading' : undefined);
  const top = isAtTop ? reasonAtTop(text, next) : undefined;

  if (CHAT_STAMP.test(typed) || MAIL_HEADER.test(typed)) found.add(typed, { ...place, doubt: 'sentence' });
  else if (group) found.openGroup(group, text);
  else if (skip) found.setAside(text || typed, skip);
  else if (
    isGroupName(first) &&
    parts.length === 2 &&
    !text.endsWith(',') &&
    (isOverName || (isAtTop && isOverTitle))
  ) {
    // `Table 2 – Monaco` names the table. After a colon, Monaco may be its first guest.
    found.openGroup(lead ? first : text, text);
    if (lead) found.add(second, { group: found.group, doubt: 'group' }, 'player');
  } else if (/\p{L}/u.test(lead) && !/\([^)]*$/.test(lead)) readLead(text, lead, rest, place, found);
  else if (top) found.setAside(text, top);
  else if (isAtTop && namePartOf(first) && parts.slice(1).every(isName)) {
    found.setAside(first, 'heading');
    readNames(text.slice(text.indexOf(first) + first.length), { ...place, pair: 'several' }, found);
  } else if (isCourtesy(first) || isSpeech(first) || (parts.length > 2 && parts.some(isSpeech))) {
    const mayBeName = /^\p{L}+ \p{L}+$/u.test(text) && !isCourtesy(text);
    found.add(text, { ...place, doubt: 'sentence' }, mayBeName ? 'player' : 'aside');
  } else readNames(parts.length > 2 ? text.replace(LAST_EMOJI, '$1') : text, place, found);
}

/** A long name is one person's where shorter ones are the rule. */
function nameWordsIn(rows: readonly Row[]): number {
  const counts = rows.map((row) => mainWords(unmarked(textOf(row))).length);
  const mostlyUnder = (words: number): boolean =>
    counts.length > 2 && counts.filter((count) => count < words).length * 2 > counts.length;
  if (counts.includes(2)) return mostlyUnder(4) ? 4 : 3;
  return mostlyUnder(3) ? 3 : 2;
}

/** `Léa roy` looks like a sentence, unless it is a habit: a phone puts a capital at the start of each line. */
function withSmallSurnames(rows: readonly Row[]): Set<Row> {
  const alike = rows.filter((row) => {
    const words = /^(\p{Lu}[\p{L}-]+) (\p{Ll}+)$/u.exec(textOf(row));
    return words?.slice(1).every(isName);
  });
  return new Set(alike.length > 2 ? alike : []);
}

export function readLines(all: readonly Row[], found: Findings): void {
  const isLoneHeading = (text: string): boolean =>
    (namePartOf(text) ?? 'person') !== 'person' && !partsOf(text).some(isName) && !/:./.test(text);
  const heading = found.people.length > 0 ? -1 : all.slice(0, TOP_LINES).map(textOf).findIndex(isLoneHeading);
  readTitles(all.slice(0, Math.max(0, heading)), found);
  const rows = all.slice(Math.max(0, heading));
  const heads = blockHeads(rows, found);
  const smallSurnames = withSmallSurnames(rows);
  const nameWords = Math.max(nameWordsIn(rows), found.people.length > 0 ? 3 : 2);
  let pair: Place['pair'] = namePartOf(textOf(all[heading])) === 'whole' ? 'one' : undefined;

  for (const [at, row] of rows.entries()) {
    const text = textOf(row);
    const [above, below] = [textOf(rows[at - 1]), textOf(rows[at + 1])];
    // A group of one is unlikely, so a block's only line lists its people.
    const isWholeBlock = groupOpenedBy(above) && (!below || groupOpenedBy(below));
    const goesOn = /:.*,$/.test(above);
    const place: Place = {
      group: found.group,
      pair: pair ?? (isWholeBlock || goesOn ? 'several' : undefined),
      nameWords,
      doubt: doubtFromPlace(rows, at),
    };
    if (heads.has(row)) found.openGroup(text);
    else if (smallSurnames.has(row)) found.add(text, place);
    else readLine(text, below, place, found);
    // Once commas have separated three people, they separate two.
    if (text.split(', ').filter(isName).length > 2) pair ??= 'several';
  }
}
