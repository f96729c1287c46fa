import type { Random } from '../table/context.ts';

/** No vowels: a code then has no I or O to misread, and is never the name of a page. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const SHORTEST = 4;
const LONGEST = 8;
const CODE = new RegExp(`^[${LETTERS}]{${SHORTEST},${LONGEST}}$`);

/** Insults, slurs and obscenities that French or English readers see without their vowels. V passes for U. */
const OFFENSIVE =
  /KKK|SS|NZ|HTLR|NG+R|NGG|FG+T|PD|FDP|NTM|TG|PTN|PVT|SLP|CNN|CNR|CNT|MRD|NCL|NQ|BTR|F[CKV]K|FVC|FKN|FKR|SHT|DCK|CCK|BTCH|SLT|TWT|WNK|WTF|STF|KMS|SX|XXX|PRN|BDSM|MLF|ZB|TRNN|RTRD/;

/** The letters that these digits are mistaken for. */
const MISREAD: Readonly<Record<string, string>> = { 2: 'Z', 5: 'S', 6: 'G', 8: 'B' };

/** Whether a table can have this code. That includes the offensive ones, which earlier releases gave. */
export function isCode(text: string): boolean {
  return CODE.test(text);
}

/** The code that somebody meant by `bcd5`, `BC DF` or `BCDF.`, if any. */
export function readCode(typed: string): string | undefined {
  const words =
    typed
      .normalize('NFKC')
      .toUpperCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  // Digits alone are a port, or part of an address.
  const tries = [words.join(''), ...words].filter((word) => /\D/.test(word));
  return tries.map((word) => word.replace(/\d/g, (digit) => MISREAD[digit] ?? digit)).find(isCode);
}

/** Codes grow longer only when the short ones keep being taken. */
export function newCode(attempt: number, random: Random, shortest = SHORTEST): string {
  const length = Math.min(LONGEST, shortest + Math.floor(attempt / 2));
  let code = '';
  while (code.length < length) {
    const drawn = random(LETTERS.length);
    const inTurn = [...LETTERS.slice(drawn), ...LETTERS.slice(0, drawn)];
    code += inTurn.find((letter) => !OFFENSIVE.test(code + letter));
  }
  return code;
}
