// Pasted text as rows of tidy cells. A CSV parser would need one delimiter, and people mix them.

export interface Row {
  /** Empty ones are kept, so that columns stay in line. */
  readonly cells: readonly string[];
  /** A separator has a space after it and no tab is used: a person wrote the row, not a spreadsheet. */
  readonly typed: boolean;
}

const CELL = / *(?:"((?:[^"]|"")*)" *(?=[\t,;\n])|([^\t,;\n]*))([\t,;\n])/g;
const BULLET = /^(?:[-*+>•◦‣⁃∙·●○▪■□☐☑✓✔➢➤→–—\uf000-\uf0ff] *|\[[ x]?\] *)+/i;
const NUMBERING = /^(?:(?:n[°o] ?|#)\d{1,3}\b *[.):–—-]?|\(?\d{1,3}(?: ?[.)°/:]+-?(?!\d)| ?[–—-](?!\d))) */i;
const QUOTED = /^(?:« ?([^«»]*?) ?»|“([^“”]*)”|"([^"]*)"|'([^']*)')$/;

export function unquoted(name: string): string {
  return name.replace(QUOTED, '$1$2$3$4').trim();
}

function tidy(cell: string): string {
  return unquoted(cell.replace(/\s+/g, ' ').trim().replace(BULLET, '').replace(NUMBERING, ''));
}

function plain(text: string): string {
  return (
    text
      .normalize('NFC')
      .replace(/[\ufeff\u200b\u200e\u200f\u2060]/g, '')
      .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
      .replace(/[^\S\t\n]/g, ' ')
      // Excel's hint, then the fences, rules and bold type of a chat message.
      .replace(/^sep=.\n/i, '')
      .replace(/^ *(?:```.*|[=_.…]{3,} *)$/gm, '')
      .replace(/(\*{1,2})([^\s*][^*\n]*)\1/g, '$2')
      // `1. Léa 2. Karim` on one line.
      .replace(/^ *1[.)] .*/gm, (line) => line.replace(/[,;]? +(?=\d+[.)] +[^\s,;])/g, '\n'))
  );
}

/** Blank rows are left out, and so are bullets, numbering with a mark, and quotes. */
export function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let source = '';
  for (const [whole, quoted, bare = '', end] of `${plain(text)}\n`.matchAll(CELL)) {
    cells.push(tidy(quoted?.replaceAll('""', '"') ?? bare));
    source += quoted === undefined ? whole : whole.replace(quoted, '');
    if (end !== '\n') continue;
    if (cells.some(Boolean)) rows.push({ cells, typed: /[,;] +[^\s,;]/.test(source) && !source.includes('\t') });
    cells = [];
    source = '';
  }
  return rows;
}
