// Plays a whole evening on a clock that does not wait, and counts what the platform would bill.
import type { spawnProbed } from '../../e2e/hosted/runtime.ts';
import { FREE_EACH_DAY } from '../../src/server/worker/usage.ts';
import { BETS, checkAnswered, Guest, seatParty } from './guests.ts';

export type Probed = Awaited<ReturnType<typeof spawnProbed>>;

const STEP_MS = 100;
const BETTING_STEPS = 200;
const READY_STEPS = 40;
/** As when a screen is locked, or the signal is lost. */
const DRAWS_PER_CONNECTION = 20;

const COUNTED = ['workerRequests', 'objectRequests', 'rowsWritten', 'rowsRead', 'seconds'] as const;
type Counts = Record<(typeof COUNTED)[number], number>;

export interface Bill {
  readonly draws: number;
  readonly commands: number;
  readonly storedBytes: number;
  readonly used: Counts;
  readonly percentOfDay: Counts;
  /** What the same tabs use in the next 24 hours. */
  readonly leftOpen: Counts;
}

const countsOf = (value: (kind: keyof Counts) => number): Counts =>
  Object.fromEntries(COUNTED.map((kind) => [kind, value(kind)])) as Counts;

async function billSoFar({ probe }: Probed): Promise<Counts> {
  const bill = await probe('bill');
  return countsOf((kind) => bill[kind] + (kind === 'objectRequests' ? bill.messages / 20 : 0));
}

const stepBelow = (steps: number): number => Math.floor(Math.random() * steps);

export async function billEvening(server: Probed, players: number): Promise<Bill> {
  const { probe } = server;
  Guest.framesSent = 0;
  const advance = (ms: number): Promise<void> => probe('advance', ms, Guest.framesSent);
  const { table, guests } = await seatParty(server, players);
  await probe('set', { isStepped: true });
  await advance(120_000);
  await table.croupier('open');

  async function playDraw(round: number): Promise<void> {
    await Promise.all(
      guests.filter((_, seat) => (seat + round) % DRAWS_PER_CONNECTION === 0).map((guest) => guest.connect()),
    );
    const taps = guests.flatMap((guest) => [
      ...BETS.map((bet) => ({ guest, step: stepBelow(BETTING_STEPS), command: { type: 'bet', round, bet, stake: 1 } })),
      { guest, step: BETTING_STEPS + stepBelow(READY_STEPS), command: { type: 'ready', round } },
    ]);
    let now = 0;
    for (const { guest, step, command } of taps.sort((a, b) => a.step - b.step)) {
      if (step > now) await advance((step - now) * STEP_MS);
      now = step;
      guest.command(command);
    }
  }

  let draws = 0;
  for (;;) {
    const { phase, round } = await probe('table', table.code, 'state');
    if (phase === 'finished') break;
    if (phase === 'betting' && round > draws) await playDraw(++draws);
    await advance(1_000);
  }
  await checkAnswered(guests);
  await Promise.all(guests.map(({ options }) => server.call('GET', `${table.path}/story`, options)));
  await advance(600_000);
  const used = await billSoFar(server);
  await advance(86_400_000);
  const later = await billSoFar(server);
  const free = { ...FREE_EACH_DAY, workerRequests: FREE_EACH_DAY.requests, objectRequests: FREE_EACH_DAY.requests };
  return {
    draws,
    commands: guests.reduce((count, { answeredInMs }) => count + answeredInMs.length, 0),
    storedBytes: (await probe('table', table.code, 'state')).bytes,
    used,
    percentOfDay: countsOf((kind) => (100 * used[kind]) / free[kind]),
    leftOpen: countsOf((kind) => later[kind] - used[kind]),
  };
}
