// What a table in use costs a server. The sizes are estimates, on the high side.
import type { Chronicle } from '../../analysis/story/chronicle.ts';
import type { TableEvent } from '../../table/events.ts';
import { playerOf } from '../../table/queries.ts';
import type { Refusal } from '../../table/refusal.ts';
import { MAX_PLAYERS } from '../../table/settings.ts';
import type { Player, Table } from '../../table/state.ts';

export interface Weight {
  /** Of the heap. */
  readonly bytes: number;
  /** They keep the processor busy and write to the log, with nobody sending anything. */
  readonly bots: number;
}

/** One table's part of a server's capacity. */
export interface Claim {
  /** Takes more at once, before it is saved, or refuses. */
  grow(more: Partial<Weight>): Refusal | undefined;
  /** For a table that is being read from the store, which may turn out to be too heavy. */
  load(weight: Weight): Refusal | undefined;
  /** Corrects the estimate. It is never refused: the table is there already. */
  set(weight: Weight): void;
  isFull(): boolean;
  release(): void;
}

/** It pays ahead for twelve players, their sockets and their bets, so that these never find the server full. */
export const TABLE_BYTES = 100_000;
const SOCKETS_PAID = MAX_PLAYERS + 4;
const STAKES_PAID = 50;
const PAYMENTS_PAID = 200;
export const ROWS_PAID = 50;

const SOCKET_BYTES = 8_000;
const STAKE_BYTES = 150;
/** A spectator, or somebody who has left. */
const PERSON_BYTES = 1_500;
/** A line of a finished game's ranking, a refusal that is remembered, or a token. */
const ROW_BYTES = 400;
/** Of a team, with the longest name. */
const MEMBER_BYTES = 800;
/** A story keeps each draw, each player's score after it, and each payment. */
const STORY_BYTES = { draw: 2_000, score: 170, payment: 100 };

function stakesOf({ placings }: Player): number {
  return placings.reduce((sum, stakes) => sum + stakes.length, 0);
}

function membersIn(seats: readonly Pick<Player, 'members'>[]): number {
  return seats.reduce((sum, { members }) => sum + (members?.length ?? 0), 0);
}

export function socketBytes({ settings }: Table, sockets: number): number {
  return Math.max(0, sockets - settings.tables * SOCKETS_PAID) * SOCKET_BYTES;
}

/** For one more token or ticket, and the person who may come with it. */
export function secretBytes({ settings }: Table, secrets: number): number {
  return secrets < settings.tables * ROWS_PAID ? 0 : ROW_BYTES + PERSON_BYTES;
}

/** `kept` counts what the ledger holds: tokens, tickets and refusals. */
export function weightOf(table: Table, kept: number, sockets = 0): Weight {
  const { settings, players, gallery, departed, games, draw, previousDraw } = table;
  const rows = games.reduce((sum, { ranking }) => sum + ranking.length, kept);
  const stakes = players.reduce((sum, player) => sum + Math.max(0, stakesOf(player) - STAKES_PAID), 0);
  const payments = (draw?.payments.length ?? 0) + (previousDraw?.payments.length ?? 0);
  const members = games.reduce((sum, { ranking }) => sum + membersIn(ranking), membersIn([...players, ...departed]));
  const bytes =
    settings.tables * TABLE_BYTES +
    socketBytes(table, sockets) +
    (gallery.length + departed.length) * PERSON_BYTES +
    Math.max(0, rows - settings.tables * ROWS_PAID) * ROW_BYTES +
    (stakes + Math.max(0, payments - settings.tables * PAYMENTS_PAID)) * STAKE_BYTES +
    members * MEMBER_BYTES;
  return { bytes, bots: players.filter(({ bot }) => bot).length };
}

export function storyBytes({ draws, scores }: Chronicle): number {
  const players = scores.reduce((most, { size }) => Math.max(most, size), 0);
  const payments = draws.reduce((sum, draw) => sum + draw.payments.length, 0);
  return draws.length * (STORY_BYTES.draw + players * STORY_BYTES.score) + payments * STORY_BYTES.payment;
}

function bytesAddedBy(table: Table, event: TableEvent): number {
  switch (event.type) {
    case 'table-added':
      return TABLE_BYTES;
    case 'arrived':
      return PERSON_BYTES;
    case 'teamed':
      return event.members.length * MEMBER_BYTES;
    case 'restarted':
    case 'final-called':
      return table.games.length === 0 ? 0 : (table.players.length + table.departed.length) * ROW_BYTES;
    case 'placed': {
      const player = playerOf(table, event.player);
      return player && stakesOf(player) + event.stakes.length > STAKES_PAID ? event.stakes.length * STAKE_BYTES : 0;
    }
    default:
      return 0;
  }
}

/** What these events add that the table has not paid for ahead. */
export function growthOf(table: Table, events: readonly TableEvent[]): Weight {
  return {
    bytes: events.reduce((sum, event) => sum + bytesAddedBy(table, event), 0),
    bots: events.filter((event) => event.type === 'joined' && event.bot).length,
  };
}
