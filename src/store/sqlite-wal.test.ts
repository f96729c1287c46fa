import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { seatThree, testHouse } from '../room/testing/test-house.ts';
import { DATABASE_FILE } from './sqlite-file.ts';
import { SqliteStore } from './sqlite-store.ts';
import { DRIVERS } from './testing/drivers.ts';

const WAL = `${DATABASE_FILE}-wal`;
const HEADER_BYTES = 32;
const FRAME_BYTES = 24 + 4_096;

// Windows cannot read a locked database.
describe.skipIf(process.platform === 'win32').each(DRIVERS)('with $name', ({ load }) => {
  function open(folder) {
    const store = new SqliteStore(folder, load());
    onTestFinished(() => store.close());
    return store;
  }

  function crash(folder) {
    const copy = scratchFolder(onTestFinished);
    cpSync(folder, copy, { recursive: true });
    return copy;
  }

  /** The log after a crash and one flipped bit, for the -wal file's header and each of its first pages. */
  async function logsAfterDamage(folder, code) {
    const pages = Math.min(12, (statSync(join(folder, WAL)).size - HEADER_BYTES) / FRAME_BYTES);
    const logs = [];
    for (const offset of [17, ...Array.from({ length: pages }, (_, page) => 2_000 + page * FRAME_BYTES)]) {
      const copy = crash(folder);
      const bytes = readFileSync(join(copy, WAL));
      bytes[offset] ^= 1;
      writeFileSync(join(copy, WAL), bytes);
      logs.push(await open(copy).read(code, 0));
    }
    return logs;
  }

  async function eightDraws() {
    const folder = scratchFolder(onTestFinished);
    const store = open(folder);
    const table = await seatThree(testHouse({ store }).house);
    const bet = (round) => table.send(table.seats[0], { type: 'bet', round, bet: 'rouge', stake: 1 });
    for (let round = 1; round <= 8; round += 1) {
      await table.croupier('open');
      await bet(round);
      await table.croupier('launch', 'close', { type: 'result', number: round });
    }
    return { ...table, folder, bet, log: () => store.read(table.code, 0) };
  }

  test.each([
    ['a result', []],
    ['the end', ['finish']],
  ])('a flipped bit loses nothing after %s', async (_, commands) => {
    const { folder, code, croupier, log } = await eightDraws();
    await croupier(...commands);
    for (const left of await logsAfterDamage(folder, code)) expect(left).toEqual(await log());
  });

  test('a flipped bit loses at most the bets of the draw in progress, and none once they were recovered', async () => {
    const { folder, code, croupier, bet, log } = await eightDraws();
    await croupier('open');
    const before = await log();
    for (let bets = 0; bets < 3; bets += 1) await bet(9);
    for (const left of await logsAfterDamage(folder, code)) expect(left.slice(0, before.length)).toEqual(before);

    const restarted = crash(folder);
    open(restarted);
    for (const left of await logsAfterDamage(restarted, code)) expect(left).toEqual(await log());
  });

  test('a bet writes to the -wal file alone', async () => {
    const { folder, croupier, bet } = await eightDraws();
    await croupier('open');
    const before = readFileSync(join(folder, DATABASE_FILE));
    expect(await bet(9)).toHaveProperty('version');
    expect(readFileSync(join(folder, DATABASE_FILE)).equals(before)).toBe(true);
  });
});
