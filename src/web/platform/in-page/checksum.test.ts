import { expect, test } from 'vitest';
import { DamagedLog } from '../../../room/storage/store.ts';
import { checked, withChecksum } from './checksum.ts';

const ENTRY = { version: 9, time: 0, at: 1, events: [{ type: 'settled', payments: [{ name: 'Léa', returned: 36 }] }] };
/** As it was first stored. Never edit it. */
const SAVED = { ...ENTRY, checksum: 4198755117 };

test('an entry opens with its checksum, or from before there were any', () => {
  expect(withChecksum('KRTV', ENTRY)).toEqual(SAVED);
  expect([checked('KRTV', structuredClone(SAVED)), checked('KRTV', ENTRY)]).toEqual([ENTRY, ENTRY]);
});

test('an entry that has changed, or moved to another table, is damaged', () => {
  const changed = JSON.parse(JSON.stringify(SAVED).replace(':36}', ':96}'));
  expect(() => checked('KRTV', changed)).toThrow(DamagedLog);
  expect(() => checked('BCDF', SAVED)).toThrow(DamagedLog);
});
