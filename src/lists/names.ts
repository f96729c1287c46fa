// The names in one line or one cell.
import type { Findings, Setting } from './findings.ts';
import type { PartsAnswer } from './reading.ts';
import { isQuoted, unmarked } from './rows.ts';
import {
  cached,
  doubtAbout,
  inCapitals,
  isAbsence,
  isAnswer,
  isFigure,
  isGroupName,
  isName,
  isNo,
  isPlaceholder,
  isTotal,
  mainWords,
} from './vocabulary.ts';

export interface Place extends Setting {
  /** What `Morel, Léa` is here, if a heading or a lead says so. */
  readonly pair?: 'one' | 'several';
  /** How many words are surely one person here. `Jean Paul Roy` is, among other full names. */
  readonly nameWords?: number;
  readonly inColumn?: boolean;
}

/** From the one that separates most widely. */
const SEPARATORS = [/ ?[;\t\n|] ?/, / [/·•] | (?=@)/, / ?[,،、，] ?/, / (?:[-–—=→]|[-=]>) | ?: /];
const COMMA = 2;
const AND = /(?:^| )(?:et|and|&|\+) | ?[/+&] ?(?=\p{Lu})/u;
/** `(en retard)`, an address, a telephone, `+1` or a tick. A short `(B)` or `(CM2)` tells two Léas apart, and stays. */
const REMARK =
  / \((?!(?:avec|with|et|and|\+) ?\p{Lu})(?:\p{Ll}[^()]{0,99}|[^() ]{0,40} [^()]{0,99}|[^()]{5,99}|\+\d)\)| ?<[^<>\s]{3,99}>| [^\s@,;]{1,64}@[^\s,;]+| \+?\d(?:[ .]?\d){8,12}| (?:\+ ?|x)\d\b| \d\d? ans\b| \d\d?\/\d\d?\/\d{2,4}(?: [FMGH]\b)?| ?[✅✔👍❌]\p{Emoji_Modifier}?\ufe0f?/gu;
/** The full stop of an initial or of `Jr.` stays. */
const END = /(\p{L}{3})(?: ?[.…!]){1,9}(?: ?\p{Extended_Pictographic}\ufe0f?){0,9}$/u;
/** Stands for a remark while its line is split. `tidy` leaves none in the text. */
const MARK = '\u200b';

/** `"Roy, Léa" <lea@…>`, once its address is a mark. */
const RECIPIENT = /["']([^",]{1,60}), ([^",]{1,60})["'](?=\u200b)/g;

export const isDetail = (text: string): boolean =>
  isFigure(text) || isAnswer(text) || isAbsence(text) || isTotal(text) || isPlaceholder(text);

const bare = (text: string): string => unmarked(text.replaceAll(MARK, '')).replace(END, '$1');
const pieces = (text: string, separator: RegExp): string[] => text.split(separator).filter(bare);
const isFullName = (text: string): boolean => !/^(?:de|du|le|la|van|ben|el) /i.test(text) && mainWords(text).length > 1;

/** The smallest parts of a text, without its remarks. */
export const partsOf = cached((text): readonly string[] => {
  const split = (parts: string[], separator: RegExp): string[] => parts.flatMap((part) => pieces(part, separator));
  return [...SEPARATORS, AND].reduce(split, [text.replace(REMARK, '')]).map(bare);
});

export function readNames(typed: string, where: Place, found: Findings): void {
  const remarks = typed.match(REMARK)?.map((remark) => remark.trim()) ?? [];

  /** Each remark goes to the part that it follows. */
  function withRemarks(text: string, place: Place): Place {
    const own = remarks.splice(0, text.split(MARK).length - 1);
    const group = own.map((remark) => remark.slice(1, -1)).find(isGroupName);
    const details = [...own, ...(place.details ?? [])];
    const doubt =
      place.doubt ?? (own.some(isNo) || details.some((each) => each.startsWith('❌')) ? 'absent' : undefined);
    return { ...place, details, doubt, group: group ? found.groupNamed(group) : place.group };
  }

  function addOne(text: string, place: Place, name = bare(text)): void {
    const doubt = doubtAbout(name) ?? place.doubt;
    const isWord = (doubt === 'heading-word' && !place.inColumn) || (doubt === 'title' && !/\d/.test(name));
    const isLikely = isWord || doubt === 'garbled' || doubt === 'group' || /^\d{1,3}$/.test(name);
    found.add(name, withRemarks(text, { ...place, doubt }), isLikely ? 'player' : 'aside');
  }

  function apply(answer: PartsAnswer, parts: readonly string[], place: Place, level: number): void {
    const [first = '', ...rest] = parts;
    if (answer === 'one') addOne(parts.join(''), place, parts.map(bare).join(' '));
    else if (answer === 'first-only') addOne(parts.join(''), withDetails(place, rest), bare(first));
    else {
      const at = { several: -1, 'group-first': 0, 'group-last': parts.length - 1 }[answer];
      const group = at < 0 ? place.group : found.groupNamed(bare(parts[at] ?? ''));
      for (const part of parts.filter((_, index) => index !== at)) read(part, { ...place, group }, level);
    }
  }

  function withDetails(place: Place, parts: readonly string[]): Place {
    const details = parts.map((part) => part.replaceAll(MARK, '').trim());
    return {
      ...place,
      details: [...details, ...(place.details ?? [])],
      doubt: details.some(isNo) ? 'absent' : place.doubt,
    };
  }

  const ask = (key: string, text: string, parts: readonly string[], guess: PartsAnswer): PartsAnswer =>
    found.ask({ kind: 'parts', key: `parts:${key}`, text: bare(text), parts: parts.map(bare), guess });

  /** `Léa et Tom` may share a seat, and `Léa Tom Zoé` may be three people. */
  function readLast(text: string, place: Place): void {
    const joined = pieces(text, AND);
    const areNames = joined.map(bare).every(isName);
    const words = mainWords(bare(text)).filter(
      (word) => /^\p{L}\p{Ll}/u.test(word) && !/^(?:L[ae]|D[eu]|Van|El)$/.test(word),
    );
    const longest = Math.max(place.nameWords ?? 2, place.pair === 'several' ? 3 : 2);
    if (joined.length > 1 && joined.map(bare).every((part) => isName(part) || isAnswer(part))) {
      const isSure = areNames && (joined.length > 2 || place.pair === 'several');
      const answer = isSure ? 'several' : ask(bare(text), text, joined, areNames ? 'several' : 'one');
      if (answer === 'one') found.add(bare(text), withRemarks(text, place));
      else apply(answer, joined, place, SEPARATORS.length);
    } else if (words.length > longest && isName(bare(text))) {
      const parts = pieces(text, / /);
      apply(ask(bare(text), text, parts, 'one'), parts, place, SEPARATORS.length);
    } else addOne(joined.length === 1 ? (joined[0] ?? '') : text, place);
  }

  /** Two names side by side may be two people, one person, or a person and a group. */
  function relationOf(text: string, parts: readonly string[], place: Place, level: number): PartsAnswer {
    const [a = '', b = ''] = parts.map(bare);
    if (level === 0 || partsOf(parts.join(';')).length > 2 || !isName(a)) return 'several';
    if (!isName(b)) return ask(bare(text), text, parts, 'first-only');
    if (level === COMMA && inCapitals(a) !== inCapitals(b)) return 'one';
    if (level <= COMMA && place.pair) return place.pair;
    if (level <= COMMA && ((isFullName(a) && isFullName(b)) || parts[0]?.includes(MARK))) return 'several';
    const isOne = place.inColumn || parts[1]?.includes(MARK);
    const guess = level > COMMA && !place.pair ? 'first-only' : isOne ? 'one' : 'several';
    // One answer serves for all the lines that are written alike.
    return ask(`pairs-${level}`, text, parts, guess);
  }

  function read(text: string, place: Place, level: number): void {
    const separator = SEPARATORS[level];
    const all = separator ? pieces(text, separator) : [];
    // In `Team A Léa, Tom`, nothing says where the group's name ends.
    const runsOn = (part: string, at: number): boolean => at === 0 && level >= COMMA && part.split(' ').length > 2;
    const label = all.map(bare).find((part, at) => isGroupName(part) && !runsOn(part, at));
    const isOther = (part: string): boolean => bare(part) === label || isDetail(bare(part));
    const parts = all.filter((part) => !isOther(part));

    if (!separator) readLast(text, place);
    else if (all.length < 2) read(all[0] ?? text, place, level + 1);
    else if (parts.length === 0) addOne(text, place);
    else {
      const listed: Place = label ? { ...place, group: found.groupNamed(label), pair: 'several' } : place;
      const here = withDetails(listed, all.filter(isOther));
      const led = label === bare(all[0] ?? '') ? listed : place;
      const answer = parts.length > 1 ? relationOf(text, parts, led, level) : 'several';
      // After commas, `Tom et Zoé` ends the list. Between semicolons, `Morel, Léa` is in doubt again.
      const pair = parts.length === 1 ? led.pair : level >= COMMA ? 'several' : undefined;
      apply(answer, parts, { ...here, pair }, level + 1);
    }
  }

  // A remark that follows a separator belongs to what came before.
  const text = typed
    .replace(REMARK, MARK)
    .replace(/ ?[,;:–—-]\u200b/g, MARK)
    .replace(RECIPIENT, '$1 $2');
  const label = /^([^,;\t]{1,40}?) (?:[-–—=→]|[-=]?>) (.*)$/.exec(text);
  if (label?.[1] && label[2] && isGroupName(label[1]) && !label[1].includes(MARK)) {
    found.setAside(label[1], 'group');
    read(label[2], { ...where, group: found.groupNamed(label[1]), pair: 'several' }, 0);
  } else if (isQuoted(text)) read(unmarked(text), { ...where, pair: 'one' }, 0);
  else read(text, where, 0);
  if (remarks.length > 0) found.setAside(remarks.join(' '), 'no-name');
}
