// What it takes to wake a long game of a full hall, in a runtime that has just started.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { MAX_IN_HALL, MAX_TABLES } from '../../src/table/settings.ts';
import { newId, SETTINGS } from '../clients/our-api.ts';
import type { Probed } from './bill.ts';
import { BETS, type Client } from './guests.ts';

/** A snapshot is taken at every fourth of these draws, so this leaves the most to replay. */
export const DRAWS = 203;
const TICK_MS = 10;

export interface Waking {
  readonly cpuMs: number;
  /** How far the runtime's resident memory rose, at its peak. */
  readonly grownMb: number;
}

/** Returns the table's code. */
export async function writeLongGame({ openTable, probe, clock }: Probed): Promise<string> {
  const names = Array.from({ length: MAX_IN_HALL }, (_, index) => `Player ${index + 1}`);
  const { code, seats, croupier } = await openTable({ ...SETTINGS, tables: MAX_TABLES }, names);
  for (let round = 1; round <= DRAWS; round += 1) {
    await croupier('open');
    const bets = BETS.flatMap((bet) =>
      seats.map((seat: string) => [seat, { type: 'bet', id: newId(), round, bet, stake: 1 }]),
    );
    const [refusal] = await probe('table', code, 'commands', code, bets);
    if (refusal) throw new Error(`The log cannot be written: ${refusal.code}`);
    await croupier('launch', 'close', { type: 'result', number: round % 37 });
    await clock.advance(1_000);
  }
  return code;
}

const childOf = (pid: number): number =>
  Number.parseInt(execFileSync('pgrep', ['-P', `${pid}`], { encoding: 'utf8' }), 10);

function read(pid: number): { cpuMs: number; rssMb: number; peakMb: number } {
  const times = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (name: string): number => Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  return {
    cpuMs: TICK_MS * (Number(times[0]) + Number(times[1])),
    rssMb: megabytes('VmRSS'),
    peakMb: megabytes('VmHWM'),
  };
}

export async function measureWaking(server: Client & { pid: number }, code: string): Promise<Waking> {
  const runtime = Number(execFileSync('pgrep', ['-P', `${childOf(server.pid)}`, 'workerd'], { encoding: 'utf8' }));
  await server.call('GET', '/healthz');
  const before = read(runtime);
  const { history } = await server.table(code, '', []).view();
  const after = read(runtime);
  if (history?.length !== DRAWS) throw new Error('The table did not wake.');
  return { cpuMs: after.cpuMs - before.cpuMs, grownMb: after.peakMb - before.rssMb };
}
