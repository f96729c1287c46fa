// A room keeps only its latest commands in memory, so a store must help it to recognise the others.
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { hasPostgres, postgresForFile } from '../../e2e/support/postgres-test.ts';
import { RECENT_ENTRIES } from '../room/commands/answers.ts';
import { CommandIndex } from '../room/commands/command-index.ts';
import { MemoryStore } from '../room/storage/memory-store.ts';
import { seatThree, testHouse } from '../room/testing/test-house.ts';
import { PostgresStore } from './postgres-store.ts';
import { SqliteStore } from './sqlite-store.ts';

const postgres = postgresForFile();

const STORES = {
  memory: () => new MemoryStore(),
  sqlite: () => new SqliteStore(scratchFolder(onTestFinished)),
  postgres: async () => PostgresStore.open(await postgres().newDatabase()),
};

const bet = (id, stake = 1) => ({ type: 'bet', round: 1, bet: 'rouge', stake, id });
const OLD = bet('é "🎲'.padEnd(64, '\\'), 7);

describe.each(Object.keys(STORES))('on the %s store, long after a command', (kind) => {
  beforeEach(({ skip }) => skip(kind === 'postgres' && !hasPostgres));

  async function longAfter() {
    const store = await STORES[kind]();
    onTestFinished(() => store.close());
    const table = await seatThree(testHouse({ store }).house, { wheel: 'real', chips: 1_000 });
    const { send, seats } = table;
    await table.croupier('open');
    const undo = { type: 'undo', round: 1, id: 'refused', seen: { restarts: 0, again: true } };
    await send(seats[0], undo);
    const first = await send(seats[0], OLD);
    await Promise.all(Array.from({ length: RECENT_ENTRIES }, (_, each) => send(seats[2], bet(`later ${each}`))));
    const stakes = async () => (await table.view()).bets.map(({ stake }) => stake);
    return { ...table, store, first, undo, stakes };
  }

  test('a copy gets the first answer and is not applied, also after a restart', async () => {
    const { send, seats, first, undo, stakes, store, code } = await longAfter();
    const answers = await Promise.all([bet('a'), OLD, bet('b'), undo, OLD].map((each) => send(seats[0], each)));
    expect(answers).toMatchObject([{ version: 40 }, first, { version: 41 }, { code: 'nothing-to-undo' }, first]);
    await send(seats[1], OLD);
    expect(await stakes()).toEqual([9, RECENT_ENTRIES, 7]);
    expect(await testHouse({ store }).house.command(code, seats[0], OLD)).toEqual({ version: 7 });
  });

  test('a new command reads nothing, and applies even if the index takes it for an old one', async () => {
    const { send, seats, first, stakes, store } = await longAfter();
    const read = vi.spyOn(store, 'read');
    await send(seats[0], bet('new', 10));
    expect(read).not.toHaveBeenCalled();
    const mistaken = vi.spyOn(CommandIndex.prototype, 'versionsOf').mockReturnValue([first.version]);
    onTestFinished(() => mistaken.mockRestore());
    await send(seats[0], bet('newer', 20));
    expect(read).toHaveBeenCalledOnce();
    expect(await stakes()).toEqual([37, RECENT_ENTRIES]);
  });

  test('a copy is not applied while the log cannot be read', async () => {
    const { send, seats, first, stakes, store } = await longAfter();
    vi.spyOn(store, 'read').mockRejectedValueOnce(new Error('The disk is away.'));
    expect((await send(seats[0], OLD)).code).toBe('storage-failed');
    expect(await send(seats[0], OLD)).toEqual(first);
    expect(await stakes()).toEqual([7, RECENT_ENTRIES]);
  });
});
