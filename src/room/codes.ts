import type { Random } from '../table/commands.ts';

/** No vowels: a code then spells no word, has no I or O to misread, and is never the name of a page. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const SHORTEST = 4;
const LONGEST = 8;
const CODE = new RegExp(`^[${LETTERS}]{${SHORTEST},${LONGEST}}$`);

export function isCode(text: string): boolean {
  return CODE.test(text);
}

/** Codes grow longer only when the short ones keep being taken. */
export function newCode(attempt: number, random: Random): string {
  const length = Math.min(LONGEST, SHORTEST + Math.floor(attempt / 2));
  return Array.from({ length }, () => LETTERS[random(LETTERS.length)]).join('');
}
