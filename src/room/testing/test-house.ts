import { seededRandom } from '../../table/random.ts';
import { House } from '../house.ts';
import { MemoryStore } from '../storage/memory-store.ts';
import { FakeClock } from './fake-clock.ts';

let serial = 0;

export const plainTokens = {
  create: () => `token-${++serial}`,
  derive: (code, secret) => `derived-${code}-${secret}`,
  hash: (token) => `hash(${token})`,
};

/** A house on a fake clock. The wheel draws what is pushed on `numbers`, then seeded numbers. */
export function testHouse(overrides = {}) {
  const numbers = [];
  const reports = [];
  const seeded = seededRandom(++serial);
  const services = {
    store: new MemoryStore(),
    clock: new FakeClock(),
    tokens: plainTokens,
    random: (below) => (below === 37 && numbers.length > 0 ? numbers.shift() : seeded(below)),
    report: (problem, error) => reports.push({ problem, error }),
    ...overrides,
  };
  return { ...services, house: new House(services), numbers, reports };
}

/** The whole table and its time, of which the view shows a part. */
export async function stateOf(house, code) {
  const room = house.roomOf(code);
  await room.refresh();
  return { ...room.table, now: room.time.now() };
}

/** Opens a table with three players, and gives short ways to drive it. */
export async function seatThree(house, settings = { wheel: 'real' }) {
  const { code, croupierToken } = await house.open(settings);
  const seats = [];
  for (const name of ['Ada', 'Bob', 'Cyd']) seats.push((await house.join(code, { name })).token);
  const send = (token, command) => house.command(code, token, { id: `c${++serial}`, ...command });
  async function croupier(...commands) {
    for (const command of commands) {
      const answer = await send(croupierToken, typeof command === 'string' ? { type: command } : command);
      if (!answer.version) throw new Error(answer.message);
    }
  }
  return {
    code,
    croupierToken,
    seats,
    send,
    croupier,
    view: () => house.view(code),
    state: () => stateOf(house, code),
  };
}
