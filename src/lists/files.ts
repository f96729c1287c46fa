// A file as something that `readList` can read. Its libraries are large, so import it only when a file is opened.
import { analyse } from 'chardet';
import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import type { Cells } from './reading.ts';

export const MAX_FILE_BYTES = 5_000_000;
const MAX_UNPACKED_BYTES = 20_000_000;
/** A sheet is read as a full rectangle, so one cell in its far corner would fill the memory. */
const MAX_CELLS = 2_000_000;

export interface NamedSheet {
  readonly name: string;
  readonly cells: Cells;
  readonly hidden: boolean;
  /** A sheet that hides some rows, as a filter does, comes once without them and once whole. */
  readonly rows?: 'shown' | 'all';
}

export type FileProblem =
  | { readonly kind: 'problem'; readonly cause: 'empty' | 'protected' | 'damaged' | 'too-much-inside' | 'no-reader' }
  | { readonly kind: 'problem'; readonly cause: 'too-large'; readonly limit: number }
  | { readonly kind: 'problem'; readonly cause: 'format'; readonly format: Format; readonly extension: string };

export type OpenedFile =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'sheets'; readonly sheets: readonly NamedSheet[] }
  /** The organiser picks the sample that is spelled right. */
  | { readonly kind: 'spelling'; readonly choices: readonly { readonly sample: string; readonly text: string }[] }
  | FileProblem;

type Format = 'spreadsheet' | 'document' | 'image' | 'other';

const FORMATS: readonly (readonly [Format, RegExp])[] = [
  ['spreadsheet', /^(?:xls[bm]?|f?ods|numbers|gsheet)$/],
  ['document', /^(?:docx?|odt|pages|rtf|pdf|gdoc|pptx?|eml|html?)$/],
  ['image', /^(?:png|jpe?g|gif|webp|hei[cf]|avif|bmp|tiff?|svg)$/],
];
const UNICODE = /^(?:UTF-8|UTF-16[LB]E|ASCII)$/;
const WESTERN = /^(?:ISO-8859-1|windows-1252)$/;
/** The encodings that the organiser chooses from: Windows, older Macs, Unicode, and Central European Windows. */
const CHOICES = ['windows-1252', 'macintosh', 'utf-8', 'utf-16le', 'utf-16be', 'windows-1250', 'windows-1251'];
/** One-byte encodings cannot be told apart by their bytes, so only ordinary spelling is taken without asking. */
const UNUSUAL = /[^\t-~\u00a0àâäáãçéèêëíîïñóôöõùúûüÿæœß’«»°€£–…]|[^\s -~]{4}|[a-z][’…][a-z]*[’…]/iu;
const UNREADABLE = /[\0\ufffd]/;

const problem = (cause: 'empty' | 'protected' | 'damaged' | 'too-much-inside'): FileProblem => ({
  kind: 'problem',
  cause,
});
const decode = (bytes: Uint8Array, encoding: string): string => new TextDecoder(encoding).decode(bytes);

function openText(bytes: Uint8Array): OpenedFile {
  const best = analyse(bytes).find(
    ({ name, confidence }) => (UNICODE.test(name) && confidence >= 80) || WESTERN.test(name),
  );
  const text = best && decode(bytes, best.name);
  const isSure = best && text !== undefined && !UNREADABLE.test(text) && (UNICODE.test(best.name) || !isUnusual(text));
  if (isSure) return text.trim() ? { kind: 'text', text } : problem('empty');

  const texts = new Set(CHOICES.map((encoding) => decode(bytes, encoding)));
  const choices = [...texts]
    .filter((each) => !UNREADABLE.test(each) && (/[\r\n]/.test(each) || !bytes.includes(10)))
    .map((each) => ({ sample: sampleOf(each), text: each }));
  return choices.length > 0 ? { kind: 'spelling', choices } : problem('damaged');
}

const isUnusual = (text: string): boolean => UNUSUAL.test(text) || /\p{Ll}[À-Þ]|Ã[«»°]/u.test(text);

/** The first words that are spelled differently from one encoding to another. */
function sampleOf(text: string): string {
  const words = text.slice(0, 100_000).split(/[\s;,"]+/);
  const telling = words.filter((word) => /[^ -~]/.test(word));
  return [...new Set(telling.length > 0 ? telling : words)].slice(0, 5).join(', ').slice(0, 80);
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 16).replace('T00:00', '').replace('T', ' ') ?? '';
  return String(value ?? '');
}

function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, row] of xml.matchAll(/<(?:\w+:)?row [^<>]*?\br=["'](\d+)/g)) if (Number(row) > 2 ** 20) return Infinity;
  for (const [, letters = '', row] of xml.matchAll(/<(?:\w+:)?c [^<>]*?\br=["']([A-Z]+)(\d+)[^<>/]*>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

const HIDDEN_ROW = /<((?:\w+:)?row) [^<>]*?\bhidden=["'](?:1|true)["'](?:[^<>]*[^<>/])?>.*?<\/\1>/gs;

async function sheetsIn(parts: Unzipped): Promise<NamedSheet[]> {
  // Given parts that are not compressed, the library starts no worker.
  const all = await readWorkbook(new Blob([zipSync(parts, { level: 0 }).slice()]));
  const tags = strFromU8(parts['xl/workbook.xml'] ?? new Uint8Array()).match(/<(?:\w+:)?sheet\s[^>]*>/g) ?? [];
  return all.map(({ sheet, data }, at) => ({
    name: sheet,
    cells: data.map((row) => row.map(textOf)),
    hidden: /\sstate=["'](?:veryH|h)idden/.test(tags[at] ?? ''),
  }));
}

const filledRows = ({ cells }: NamedSheet): number => cells.filter((row) => row.some(Boolean)).length;

async function openWorkbook(bytes: Uint8Array): Promise<OpenedFile> {
  // Excel puts a workbook that has a password in its older container, which is no zip.
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) return problem('protected');
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      return unpacked <= MAX_UNPACKED_BYTES;
    },
  });
  if (unpacked > MAX_UNPACKED_BYTES) return problem('too-much-inside');
  if (Object.values(parts).reduce((sum, part) => sum + areaOf(strFromU8(part)), 0) > MAX_CELLS)
    return problem('too-much-inside');

  const whole = await sheetsIn(parts);
  const trimmed = Object.entries(parts).map(([path, part]) => [path, strToU8(strFromU8(part).replace(HIDDEN_ROW, ''))]);
  const shown = await sheetsIn(Object.fromEntries(trimmed));
  const sheets = whole
    .flatMap((sheet, at): NamedSheet[] => {
      const visible = shown[at] ?? sheet;
      if (filledRows(visible) === filledRows(sheet)) return [sheet];
      return [
        { ...visible, rows: 'shown' },
        { ...sheet, rows: 'all' },
      ];
    })
    .filter((sheet) => filledRows(sheet) > 0)
    .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  return sheets.length > 0 ? { kind: 'sheets', sheets } : problem('empty');
}

/** Sheets come without the empty ones, and with the hidden ones last. */
export async function openFile(file: Blob, name: string): Promise<OpenedFile> {
  const extension = /\.([^.]*)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (!/^(?:csv|tsv|txt|xlsx)$/.test(extension)) {
    const format = FORMATS.find(([, pattern]) => pattern.test(extension))?.[0] ?? 'other';
    return { kind: 'problem', cause: 'format', format, extension };
  }
  if (file.size > MAX_FILE_BYTES) return { kind: 'problem', cause: 'too-large', limit: MAX_FILE_BYTES };
  if (file.size === 0) return problem('empty');
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return extension === 'xlsx' ? await openWorkbook(bytes) : openText(bytes);
  } catch {
    return problem('damaged');
  }
}
