import type { audit as french } from '../../fr/cli/audit.ts';
import { recordProblems } from '../record-problems.ts';

export const audit: typeof french = {
  summary: 'replay a table’s record and check every payment',
  record: 'the table’s full record, exported as JSON',
  missing: (file) => `There is no file "${file}".`,
  unreadable: (file, code) => `Cannot read the file "${file}" (${code}).`,
  refused: recordProblems,
};
