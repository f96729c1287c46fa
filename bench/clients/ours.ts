import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { OpenedTable, TakenPlace, TakenSeat } from '../../src/protocol/answers.ts';
import type { Greeting, ServerFrame } from '../../src/protocol/frames.ts';
import {
  type Answer,
  CHIPS,
  OBSERVER,
  type OnSeen,
  SEATS,
  type Step,
  type SystemClient,
  type TableClient,
} from '../game.ts';
import { Answers } from './answers.ts';

export const SETTINGS = { rules: 'european', wheel: 'real', croupier: 'human', chips: CHIPS, minutes: null };

export interface SeatedTable extends OpenedTable {
  readonly seats: readonly TakenSeat[];
}

const CHANGES = Buffer.from('{"type":"changes"');

/** As long and as scattered as a screen's ids. */
export const newId = (): string => {
  const uuid = randomUUID();
  return uuid.slice(0, 4) + uuid.slice(-12);
};

async function post<Body>(port: number, path: string, body: object): Promise<Body> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  for (;;) {
    const response = await fetch(`http://127.0.0.1:${port}/api/tables${path}`, request);
    const text = await response.text();
    if (response.ok) return JSON.parse(text) as Body;
    if (response.status !== 429 || !text.includes('rate-limited')) throw new Error(`POST /api/tables${path}: ${text}`);
    await sleep(1000 * Number(response.headers.get('retry-after') ?? 1));
  }
}

async function openTable(port: number): Promise<SeatedTable> {
  const opened = await post<OpenedTable>(port, '', SETTINGS);
  const join = (_: unknown, seat: number): Promise<TakenSeat> =>
    post(port, `/${opened.code}/players`, { name: `Player ${seat + 1}`, secret: randomUUID() });
  return { ...opened, seats: await Promise.all(Array.from({ length: SEATS }, join)) };
}

async function connect(port: number, code: string, greeting: Greeting): Promise<{ socket: WebSocket; round: number }> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tables/${code}/live`, { skipUTF8Validation: true });
  const first = JSON.parse(String((await once(socket, 'message'))[0])) as ServerFrame;
  if (first.type !== 'view') throw new Error(`No view of ${code}: ${JSON.stringify(first)}`);
  socket.send(JSON.stringify({ type: 'hello', ...greeting }));
  return { socket, round: first.round };
}

async function sitAt(port: number, { code, croupierToken, seats }: SeatedTable, onSeen: OnSeen): Promise<TableClient> {
  const answers = new Answers();
  const seatOf = new Map(seats.map(({ playerId }, seat) => [playerId, seat]));
  const sockets: WebSocket[] = [];
  let round = 0;

  function receive(frame: ServerFrame): void {
    if (frame.type === 'ack') answers.give(frame.id, undefined);
    if (frame.type === 'refused') answers.give(frame.id ?? '', frame.error.code);
    if (frame.type !== 'changes') return;
    for (const { events } of frame.changes) {
      for (const event of events) {
        if (event.type === 'placed') for (const { bet } of event.stakes) onSeen(seatOf.get(event.player) ?? -1, bet);
      }
    }
  }

  function send(seat: number, command: Step | { type: 'bet' }, token: string | undefined): Promise<Answer> {
    const id = newId();
    sockets[seat]?.send(JSON.stringify({ ...command, id, token, seen: { restarts: 0 } }));
    return answers.expect(id);
  }

  for (const [seat, { token }] of seats.entries()) {
    const line = await connect(port, code, { tokens: [token], watching: false });
    round = line.round;
    sockets.push(line.socket);
    line.socket.on('message', (data: Buffer) => {
      const isChanges = data.length > CHANGES.length && CHANGES.compare(data, 0, CHANGES.length) === 0;
      if (isChanges && seat !== OBSERVER) return;
      const frame = JSON.parse(data.toString()) as ServerFrame;
      if (seat === OBSERVER || frame.type !== 'changes') receive(frame);
    });
  }
  return {
    code,
    round,
    bet: (seat, bet) => send(seat, { type: 'bet', ...bet }, seats[seat]?.token),
    step: (step) => send(0, step, croupierToken),
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}

/** It sits at the `stored` tables, and opens new ones when there are none. */
export function ourClient(stored: readonly SeatedTable[] = []): SystemClient {
  return {
    seat: async (port, table, onSeen) => sitAt(port, stored[table] ?? (await openTable(port)), onSeen),
    async watch(port, code) {
      const { token } = await post<TakenPlace>(port, `/${code}/spectators`, { secret: randomUUID() });
      await connect(port, code, { tokens: [token], watching: true });
    },
  };
}
