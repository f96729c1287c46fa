// Phones as the product's pages behave, each at its own address.

import { setTimeout as sleep } from 'node:timers/promises';
import type { httpClient } from '../../src/server/testing/http-client.ts';
import { presetWith, type Settings, tablesFor } from '../../src/table/settings.ts';
import { newId } from '../clients/our-api.ts';
import { type Frame, isUpdate } from '../clients/our-screen.ts';

export type Client = ReturnType<typeof httpClient>;
export type Table = ReturnType<Client['table']>;

export const BETS = ['rouge', 'impair', 'passe', '17', 'C2'];

export class Guest {
  static framesSent = 0;
  readonly refusals: string[] = [];
  /** From each command to its acknowledgement. */
  readonly answeredInMs: number[] = [];
  readonly options: { headers: Record<string, string> };
  token = '';
  private readonly table: Table;
  private readonly sentAt = new Map<string, number>();
  private link: Awaited<ReturnType<Table['socket']>> | undefined;

  constructor(table: Table, number: number) {
    this.table = table;
    this.options = { headers: { 'CF-Connecting-IP': `198.51.100.${number}` } };
  }

  get unanswered(): number {
    return this.sentAt.size;
  }

  async connect(screen = 'phone'): Promise<void> {
    this.link?.socket.close();
    this.link = await this.table.socket(this.options, '?feed');
    this.link.socket.removeAllListeners('message').on('message', (data: Buffer) => this.hear(JSON.parse(`${data}`)));
    const tokens = this.token ? [this.token] : [];
    this.say({ type: 'knock', tokens });
    this.say({ type: 'hello', tokens, screen });
  }

  async join(client: Client, name: string): Promise<void> {
    await this.connect();
    this.token = (
      await client.call('POST', `${this.table.path}/players`, { body: { name }, ...this.options })
    ).body.token;
    this.say({ type: 'hello', tokens: [this.token], screen: 'phone' });
  }

  command(command: object): void {
    const id = newId();
    this.sentAt.set(id, performance.now());
    this.say({ ...command, id, token: this.token, seen: { restarts: 0 } });
  }

  private say(frame: object): void {
    Guest.framesSent += 1;
    this.link?.say(frame);
  }

  private hear(frame: Frame): void {
    if (!isUpdate(frame)) {
      if (frame.type === 'refused') this.refusals.push(frame.error.code);
      if (frame.type === 'refused') this.sentAt.delete(frame.id ?? '');
      return;
    }
    for (const id of frame.accepted ?? []) {
      this.answeredInMs.push(performance.now() - (this.sentAt.get(id) ?? Number.NaN));
      this.sentAt.delete(id);
    }
  }
}

export interface Party {
  readonly table: Table;
  readonly guests: readonly Guest[];
}

/** With the home page's settings, a stage and a desk. */
export async function seatParty(client: Client, players: number, settings: Partial<Settings> = {}): Promise<Party> {
  const table = await client.openTable({ ...presetWith({}), tables: tablesFor(players), ...settings }, []);
  for (const screen of ['stage', 'desk'])
    await Object.assign(new Guest(table, 0), { token: table.croupierToken }).connect(screen);
  await client.call('GET', '/api/server');
  const guests = Array.from({ length: players }, (_, index) => new Guest(table, index + 1));
  await Promise.all(guests.map((guest, index) => guest.join(client, `Player ${index + 1}`)));
  return { table, guests };
}

/** A figure is worth nothing if a command was refused or lost. */
export async function checkAnswered(guests: readonly Guest[]): Promise<void> {
  for (let tries = 0; tries < 100 && guests.some(({ unanswered }) => unanswered > 0); tries += 1) await sleep(100);
  const faults = guests.flatMap(({ refusals, unanswered }) => (unanswered > 0 ? [...refusals, 'lost'] : refusals));
  if (faults.length > 0) throw new Error(`${faults.length} commands failed: ${[...new Set(faults)].join(', ')}`);
}
