import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../e2e/support/cli.ts';
import { SNAPSHOT_FOLDER } from '../../store/snapshot-files.ts';
import { SqliteStore } from '../../store/sqlite-store.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { SNAPSHOT_ENTRIES, TableLog } from './table-log.ts';

const FAST = { limits: { commandsPerSeat: { perSecond: 1, burst: 1e6 } } };
const FIRST_BET = { id: 'first', type: 'bet', round: 1, bet: '17', stake: 1 };

/** A log that is long enough for one snapshot, with every kind of secret before it and a bet after it. */
async function longGame() {
  const folder = scratchFolder(onTestFinished);
  const store = new SqliteStore(folder);
  onTestFinished(() => store.close());
  const { house } = testHouse({ store, ...FAST });
  const table = await seatThree(house);
  const { code, seats, send, croupier, croupierToken } = table;
  const asker = await house.watch(code, {});
  await croupier({ type: 'accept', asks: [(await send(asker.token, { type: 'ask', player: 'p3' })).version] }, 'open');
  await house.claim(code, await house.ticket(code, croupierToken, { member: 'croupier' }));
  await house.unpair(code, croupierToken);
  const accepted = await house.command(code, seats[0], FIRST_BET);
  await Promise.all(Array.from({ length: SNAPSHOT_ENTRIES }, () => croupier({ type: 'configure' })));
  await croupier('launch', 'close', { type: 'result', number: 17 }, 'open');
  await send(seats[1], { type: 'bet', round: 2, bet: 'noir', stake: 3 });
  await store.snapshots.idle();
  return { ...table, store, accepted, file: join(folder, SNAPSHOT_FOLDER, `${code}.txt`) };
}

/** All that a room gets from loading, and how many entries it took. */
async function load(store, code) {
  const read = vi.fn((...range) => store.read(...range));
  const services = testHouse({ store: { read, snapshots: store.snapshots } });
  const loaded = await new TableLog(services, code).load();
  const pages = await Promise.all(read.mock.results.map(({ value }) => value));
  return [JSON.parse(JSON.stringify({ ...loaded, ledger: loaded.ledger.save() })), pages.flat().length];
}

const withoutSnapshots = (store) => ({ read: (...range) => store.read(...range) });

test('a snapshot gives what the whole log gives, and still knows the first command', async () => {
  const { store, code, seats, accepted } = await longGame();
  const [[quick, few], [whole, all]] = [await load(store, code), await load(withoutSnapshots(store), code)];
  expect(quick).toEqual(whole);
  expect([few < 10, all > SNAPSHOT_ENTRIES]).toEqual([true, true]);
  const { house } = testHouse({ store });
  expect(await house.command(code, seats[0], FIRST_BET)).toEqual(accepted);
  expect((await house.command(code, seats[2], { ...FIRST_BET, round: 2 })).code).toBe('unauthorized');
});

test('one that is damaged, or is of another log, is passed over, and none outlives its table', async () => {
  const { store, code, file } = await longGame();
  const [whole] = await load(withoutSnapshots(store), code);
  const sound = readFileSync(file, 'utf8');
  for (const damaged of [sound.replace('"chips":', '"chips":9'), sound.slice(0, -9), '']) {
    expect(damaged).not.toBe(sound);
    writeFileSync(file, damaged);
    expect((await load(store, code))[0]).toEqual(whole);
  }

  const start = await store.read(code, 0, 1);
  await store.remove(code);
  expect(() => readFileSync(file)).toThrow('ENOENT');
  await store.append(code, start);
  writeFileSync(file, sound);
  expect((await load(store, code))[0].table.version).toBe(start.length);
});
