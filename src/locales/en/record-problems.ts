import { RECORD_LIMITS } from '../../protocol/record-limits.ts';
import type { recordProblems as french } from '../fr/record-problems.ts';

export const recordProblems: typeof french = {
  'not-unicode': (file) => `“${file}” is not UTF-8 text: use the original file, or save it as UTF-8.`,
  'not-json': (file) => `“${file}” is not JSON, or is cut short: export it again.`,
  'not-a-record': (file) => `“${file}” is not a record of La Roulette: use a saved game, or “The table’s full record”.`,
  newer: (file) => `“${file}” comes from a newer version: update La Roulette.`,
  'too-deep': (file) =>
    `“${file}” is nested more than ${RECORD_LIMITS.depth} levels deep: La Roulette writes no such file.`,
  'too-long': (file) =>
    `“${file}” has a name or text longer than ${RECORD_LIMITS.textLength} characters: La Roulette writes no such file.`,
  'too-large': (file) =>
    `“${file}” has a change that is too large, or more games than a table takes: La Roulette writes no such file.`,
};
