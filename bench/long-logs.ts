// Runs as a process of its own, because the database stays locked until its writer has gone.
import type { Clock } from '../src/protocol/clock.ts';
import { House } from '../src/room/house.ts';
import { secureTokens, serverRandom } from '../src/server/crypto.ts';
import { SqliteStore } from '../src/store/sqlite-store.ts';
import { isRefusal, type Refusal } from '../src/table/refusal.ts';
import { newId, SETTINGS, type SeatedTable } from './clients/our-api.ts';
import { Script } from './game.ts';
import { EVERY_BET } from './workloads.ts';

async function granted<Value extends object>(pending: Promise<Value | Refusal>): Promise<Value> {
  const answer = await pending;
  if (isRefusal(answer)) throw new Error(`The log cannot be written: ${JSON.stringify(answer)}`);
  return answer;
}

/** Writes games of `draws` draws into a data folder, on a clock that does not wait. */
async function writeLogs(folder: string, tables: number, draws: number): Promise<SeatedTable[]> {
  const { players, betsEach, drawMs } = EVERY_BET;
  let now = 0;
  const startedAt = Date.now() - tables * draws * drawMs;
  // With a human croupier and a real wheel, no timer has anything to do.
  const clock: Clock = { elapsed: () => now, date: () => startedAt + now, after: () => () => {} };
  const store = new SqliteStore(folder);
  const house = new House({ store, clock, random: serverRandom, tokens: secureTokens, report: console.error });
  const written: SeatedTable[] = [];

  for (let index = 0; index < tables; index += 1) {
    const { code, croupierToken } = await granted(house.open(SETTINGS));
    const join = (_: unknown, seat: number): ReturnType<House['join']> =>
      house.join(code, { name: `Player ${seat + 1}` });
    const seats = await Promise.all(Array.from({ length: players }, join).map(granted));
    const send = (token: string, command: object): Promise<object> =>
      granted(house.command(code, token, { ...command, id: newId() }));
    const script = new Script(index);
    for (let round = 1; round <= draws; round += 1) {
      await send(croupierToken, { type: 'open' });
      const placings = Array.from({ length: betsEach }, () => seats).flat();
      await Promise.all(placings.map(({ token }) => send(token, { type: 'bet', ...script.bet(round) })));
      now += drawMs;
      await Promise.all((['launch', 'close', 'result'] as const).map((type) => send(croupierToken, script.step(type))));
    }
    written.push({ code, croupierToken, seats, round: draws });
  }
  await house.close();
  await store.close();
  return written;
}

const [folder = '', tables, draws] = process.argv.slice(2);
console.log(JSON.stringify(await writeLogs(folder, Number(tables), Number(draws))));
