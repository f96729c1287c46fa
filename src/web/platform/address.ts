// Reads an address as people type, dictate and paste it.
import { readCode } from '../../room/codes.ts';

const PAGES = ['print', 'wheel', 'rehearsal'];
const TABLE_SCREENS = ['stage', 'shared', 'croupier', 'claim'];

export interface Route {
  /** Empty on pages with no table. */
  readonly code: string;
  /** A page, or a screen of the table. Empty for the home page, and for the table's way in. */
  readonly screen: string;
}

/** A path's parts, with a space for each escaped sign, such as the `%C2%BB` of a closing quotation mark. */
function partsOf(path: string): string[] {
  const plain = path.replace(/[?#].*/s, '').replace(/%[\da-f]{2}/gi, ' ');
  return plain.split(/[/\\]/).filter((part) => /[\p{L}\d]/u.test(part));
}

function oneOf(names: readonly string[], part = ''): string | undefined {
  const word = /[a-z]+/.exec(part.toLowerCase())?.[0];
  return names.find((name) => name === word);
}

/** `undefined` if the path names neither a page nor a table. */
export function routeOf(path: string): Route | undefined {
  const [first, second] = partsOf(path);
  if (first === undefined) return { code: '', screen: '' };
  const page = oneOf(PAGES, first);
  if (page) return { code: '', screen: page };
  const code = readCode(first);
  return code ? { code, screen: oneOf(TABLE_SCREENS, second) ?? '' } : undefined;
}

export function pathOf({ code, screen }: Route): string {
  return `/${[code, screen].filter(Boolean).join('/')}`;
}

/** The code in what was typed or pasted: alone, in a link to any of its screens, or in a message around that link. */
export function codeIn(text: string): string | undefined {
  const afterHost = /:\/\/[^/\s]*(\S*)/.exec(text)?.[1] ?? text;
  return partsOf(afterHost).map(readCode).filter(Boolean).at(-1);
}
