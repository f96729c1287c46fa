/** In characters as people see them, so that a flag or a family emoji counts as one. */
export const MAX_NAME_LENGTH = 24;
/** In UTF-16 units, of which the longest emoji have 15. */
const EMOJI_UNITS = 16;
export const MAX_NAME_UNITS = MAX_NAME_LENGTH * EMOJI_UNITS;
/** For a name with a character longer than any emoji. It stops one letter from carrying hundreds of accents. */
const MAX_STACKED_UNITS = 120;

// Joiners and emoji tags are format characters too, but emoji and several scripts need them.
const CONTROLS = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

// Which of these a key gives depends on the keyboard, and on its smart punctuation.
const APOSTROPHES = /[`´ʹʻʼ‘’‚‛′]/g;
const QUOTES = /[«»“”„‟]/g;
const DASHES = /[\p{Pd}−]/gu;

let segmenter: Intl.Segmenter | undefined;

function graphemes(text: string): string[] {
  // Latin letters need no Segmenter, which is slow to start on a phone.
  if (/^[ -\u02ff]*$/.test(text) || !('Segmenter' in Intl)) return [...text];
  // eslint-disable-next-line compat/compat -- Firefox before 125 has counted code points, above
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Without what nobody would tell two people apart by: spacing, Unicode form, and punctuation within or after a word. */
export function bareName(name: string): string {
  const plain = name.replace(APOSTROPHES, "'").replace(QUOTES, '"').replace(DASHES, '-');
  const visible = plain.normalize('NFKC').replace(INVISIBLE, '');
  return visible.replace(/(\p{L})\p{P}+(?=\p{L})/gu, '$1').replace(/(\P{P})\p{P}+$/u, '$1');
}

/** Equal for names that differ by no more than that, and by case. */
export function nameKey(name: string): string {
  return bareName(name).toLowerCase().toUpperCase().normalize('NFKC');
}

export function isBlank(typed: string): boolean {
  return nameKey(typed.replace(CONTROLS, '')) === '';
}

/** The name as it is kept and shown, or `null` if nothing visible is left or it is too long. */
export function cleanName(typed: string): string | null {
  return cleanText(typed, MAX_NAME_LENGTH);
}

export function cleanText(typed: string, longest: number): string | null {
  const name = typed
    .replace(/[\t-\r]/g, ' ')
    .replace(CONTROLS, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
  if (name.length > longest * EMOJI_UNITS || nameKey(name) === '') return null;
  if (name.length <= longest) return name;
  const characters = graphemes(name);
  const stacked = name.length > MAX_STACKED_UNITS && characters.some(({ length }) => length > EMOJI_UNITS);
  return characters.length > longest || stacked ? null : name;
}

/** One or two characters for each name, all different, so that players' chips differ by more than colour. */
export function initialsOf(names: readonly string[]): string[] {
  const taken: string[] = [];
  const spelled = names.map((name) => graphemes(name.replace(/\s/g, '')));
  const firsts = spelled.map(([first = '']) => first.toUpperCase());
  for (const [index, first] of firsts.entries()) {
    const alone = firsts.indexOf(first) === firsts.lastIndexOf(first);
    const seconds = spelled[index]?.slice(1).filter((letter) => /[\p{L}\p{N}]/u.test(letter)) ?? [];
    const tries = [...(alone ? [''] : []), ...seconds].map((second) => first + second.toLowerCase());
    taken.push(tries.find((each) => !taken.includes(each)) ?? `${first}${index + 1}`);
  }
  return taken;
}
