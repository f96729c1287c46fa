// Pasted text as rows of tidy cells.
import Papa from 'papaparse';

const BULLET = /^(?:[-*+>~@•◦‣⁃∙·●○▪■□☐☑✓✔✅➢➤➡→👉–—\uf000-\uf0ff]\ufe0f? *|\[[ x]?\] *)+/iu;
const NUMBERING =
  /^(?:(?:[nN][°o] ?|#)\d{1,3}\b *[.):–—-]?|\(?\d{1,3}(?: ?[.)°/:]+-?(?!\d)| ?[–—-](?!\d))|(?:\d\ufe0f?\u20e3)+|🔟|\(?[A-Za-z]\)|[a-z]\. |\[[\d/ :,.]+\]) */u;
const QUOTED = /^(?:« ?([^«»]*?) ?»|“([^“”]*)”|"([^"]*)"|'([^']*)')$/;
/** `(en retard, vers 21h)`, an e-mail address or a tick. A short `(B)` or `(CM2)` tells two Léas apart, and stays. */
const ASIDE = / +\((?:\p{Ll}[^()\n]*|[^()\n]* [^()\n]*)\)| *<[^<>@\s]+@[^<>\s]+>|(?: ?[✅✔👍]\ufe0f?)+$/gmu;

export function linesOf(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .replace(/[\ufeff\u200b\u200e\u200f\u2060\u2066-\u2069]/g, '')
      .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
      .replace(/[^\S\t\n]/g, ' ')
      // Excel's hint, then the fences, rules and bold type of a chat message.
      .replace(/^sep=.$|^ *(?:```.*|[=_.…|: -]{3,})$/gim, '')
      .replace(/(\*{1,2})([^\s*][^*\n]*)\1/g, '$2')
      // `1. Léa 2. Karim` on one line.
      .replace(/^ *1[.)] .*/gm, (line) => line.replace(/[,;]? +(?=\d+[.)] +[^\s,;])/g, '\n'))
      .split('\n')
      .filter((line) => line.trim())
  );
}

export function isMarked(line: string): boolean {
  return BULLET.test(line.trim()) || NUMBERING.test(line.trim());
}

export function withoutAsides(text: string): string {
  return text.replace(ASIDE, '');
}

/** Without its bullet, its number or its quotes. */
export function tidy(cell: string): string {
  return cell.replace(/\s+/g, ' ').trim().replace(BULLET, '').replace(NUMBERING, '').replace(QUOTED, '$1$2$3$4').trim();
}

/** The rows that hold something, as they were typed. */
export function typedRows(text: string, delimiter: string): string[][] {
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, quoteChar, newline: '\n' });
  const quoted = parse('"');
  // A quote that is never closed would swallow everybody after it.
  const { data } = quoted.errors.length === 0 ? quoted : parse('\0');
  return data.filter((cells) => cells.some(tidy));
}

export function split(text: string, delimiter: string): string[][] {
  return typedRows(text, delimiter).map((cells) => cells.map(tidy));
}
