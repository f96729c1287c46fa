import { expect, test } from 'vitest';
import { CommandIndex } from './command-index.ts';

test('finds each of 50,000 commands, and seldom names an entry for a new one', () => {
  const index = new CommandIndex('secret');
  const versions = Array.from({ length: 50_000 }, (_, each) => each + 1);
  for (const version of versions) index.add(`p${version % 12}`, `c${version}`, version);
  const found = (version, sender) => index.versionsOf(`p${sender % 12}`, `c${version}`);
  expect(versions.filter((version) => !found(version, version).includes(version))).toEqual([]);
  expect(versions.flatMap((version) => found(version, version + 1)).length).toBeLessThan(25);
});
