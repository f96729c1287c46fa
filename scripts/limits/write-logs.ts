// Writes the two largest logs into a data folder. It is a process of its own, since the database stays locked until
// its writer has gone.

import { LIMITS } from '../../src/room/access/limits.ts';
import { House } from '../../src/room/house.ts';
import { POSITIONS } from '../../src/rules/positions.ts';
import { secureTokens, serverRandom } from '../../src/server/crypto.ts';
import { SqliteStore } from '../../src/store/sqlite-store.ts';

const NO_END = Number.POSITIVE_INFINITY;
const DRAW = [{ type: 'launch' }, { type: 'close' }, { type: 'result', number: 5 }];

const store = new SqliteStore(process.argv[2]);
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
let serial = 0;

async function openTable(limits) {
  const house = new House({
    store,
    clock: { elapsed: () => 0, date: Date.now, after: () => () => {} },
    random: serverRandom,
    tokens: secureTokens,
    report: console.error,
    limits: { commandsPerSeat: { perSecond: 1, burst: NO_END }, ...limits },
  });
  const { code, croupierToken } = await house.open({ wheel: 'real', chips: 1_000_000, minutes: null });
  const seats = await times(12, (index) => house.join(code, { name: `Player ${index}` }));
  // The longest ids, since a table keeps them all in memory.
  const send = (token, command) => house.command(code, token, { ...command, id: `${++serial}`.padStart(64, '0') });
  const croupier = async (commands) => (await times(commands.length, (at) => send(croupierToken, commands[at]))).at(-1);
  return { house, code, seats, send, croupier };
}

/** Every guest writes all that they may in every draw, until the game ends. */
async function writeFullLog() {
  const { house, code, seats, send, croupier } = await openTable({});
  let fans = await times(200, () => house.watch(code, {}));
  async function flood({ token }, command, atOnce) {
    for (;;) {
      const refusal = (await times(atOnce, () => send(token, command))).at(-1).code;
      if (refusal) return refusal;
    }
  }
  for (let round = 1; !(await croupier([{ type: 'open' }])).code; round += 1) {
    const refusals = await Promise.all(fans.map((fan) => flood(fan, { type: 'unqueue' }, 4)));
    if (refusals.includes('log-full')) fans = [];
    await Promise.all(seats.map((seat) => flood(seat, { type: 'ready', round }, 20)));
    await croupier(DRAW);
  }
  return code;
}

/** As a release with no budgets stored it: `repeat` and `undo` of 100 positions, in turn. */
async function writeOldLog() {
  const seatBytes = { ...LIMITS.seatBytes, most: NO_END };
  const { code, seats, send, croupier } = await openTable({ seatBytes });
  const [{ token }] = seats;
  await croupier([{ type: 'open' }]);
  await times(100, (index) => send(token, { type: 'bet', round: 1, bet: POSITIONS[index].id, stake: 1 }));
  await croupier([...DRAW, { type: 'open' }]);
  for (let batch = 0; batch < 100; batch += 1) {
    await times(250, (index) => send(token, { type: index % 2 ? 'undo' : 'repeat', round: 2 }));
  }
  return code;
}

console.log(JSON.stringify({ full: await writeFullLog(), old: await writeOldLog() }));
await store.close();
