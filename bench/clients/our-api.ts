import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { OpenedTable, TakenSeat } from '../../src/protocol/answers.ts';
import { MAX_PLAYERS, tablesFor } from '../../src/table/settings.ts';
import { CHIPS } from '../game.ts';

export const SETTINGS = { rules: 'european', wheel: 'real', croupier: 'human', chips: CHIPS, minutes: null };

export interface SeatedTable extends OpenedTable {
  readonly seats: readonly TakenSeat[];
  readonly round: number;
}

/** As long and as scattered as a screen's ids. */
export const newId = (): string => {
  const uuid = randomUUID();
  return uuid.slice(0, 4) + uuid.slice(-12);
};

export async function post<Body>(port: number, path: string, body: object): Promise<Body> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  for (;;) {
    const response = await fetch(`http://127.0.0.1:${port}/api/tables${path}`, request);
    const text = await response.text();
    if (response.ok) return JSON.parse(text) as Body;
    if (response.status !== 429 || !text.includes('rate-limited')) throw new Error(`POST /api/tables${path}: ${text}`);
    await sleep(1000 * Number(response.headers.get('retry-after') ?? 1));
  }
}

export async function openTable(port: number, players: number): Promise<SeatedTable> {
  // Commits from before halls refuse the setting.
  const hall = players > MAX_PLAYERS && { tables: tablesFor(players) };
  const opened = await post<OpenedTable>(port, '', { ...SETTINGS, ...hall });
  const join = (_: unknown, seat: number): Promise<TakenSeat> =>
    post(port, `/${opened.code}/players`, { name: `Player ${seat + 1}`, secret: randomUUID() });
  return { ...opened, round: 0, seats: await Promise.all(Array.from({ length: players }, join)) };
}
