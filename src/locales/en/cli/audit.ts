import type { audit as french } from '../../fr/cli/audit.ts';

export const audit: typeof french = {
  summary: 'replay a table’s record and check every payment',
  record: 'the table’s full record, exported as JSON',
  missing: (file) => `There is no file "${file}".`,
  unreadable: (file, code) => `Cannot read the file "${file}" (${code}).`,
  notJson: (file) => `"${file}" is not JSON, or is cut short: export the record again.`,
  'not-a-record': (file) => `"${file}" is not a record of La Roulette: export "The table’s full record".`,
  newer: (file) => `"${file}" comes from a newer version: update La Roulette.`,
};
