import { CROUPIER } from './commands.ts';
import type { Change, EventOf, TableEvent } from './events.ts';
import { chosen, halved, pay, placed, unpay, updatePlayer, withdrawn } from './evolve-chips.ts';
import { arrived, guessed, queued, renamedOnlooker, scoreGuesses, unqueued } from './evolve-gallery.ts';
import { advanced, forgotten, joined, left, NEW_PLAYER, returned } from './evolve-seats.ts';
import { resultOf } from './queries.ts';
import { completeSettings, DEFAULT_SETTINGS, MAX_PLAYERS } from './settings.ts';
import { emptyTable, type News, type Table } from './state.ts';
import { playTime } from './timing.ts';

/** Enough for a whole table's automatic advances. */
function withNews(table: Table, news: News): Table {
  return { ...table, news: [...table.news, news].slice(-MAX_PLAYERS) };
}

function opened(table: Table, { round, closesAt, practice }: EventOf<'opened'>, now: number): Table {
  const openedAt = playTime(table, now);
  return {
    ...table,
    phase: 'betting',
    round,
    practice: practice ?? false,
    gallery: table.gallery.map((each) => (each.guess ? { ...each, guess: null } : each)),
    startedAt: table.startedAt ?? openedAt,
    openedAt,
    closesAt,
    choices: [],
    draw: null,
    previousDraw: table.draw ?? table.previousDraw,
    backSinceDraw: [],
    players: table.players.map((player) => ({ ...player, ready: false })),
  };
}

function launched(table: Table, { seed }: EventOf<'launched'>, now: number): Table {
  const runMs = table.closesAt === null ? null : table.closesAt - playTime(table, now);
  const undecided = { closedAt: null, restsAt: null, number: null, typed: false, liftedAt: null };
  const spin = { round: table.round, seed, launchedAt: now, runMs, ...undecided };
  return { ...table, phase: 'spinning', spin, previousSpin: table.spin };
}

function liftBall(table: Table, now: number): Table {
  const { spin } = table;
  return spin?.number === null && spin.liftedAt === null ? { ...table, spin: { ...spin, liftedAt: now } } : table;
}

function toResult(table: Table, now: number): Table {
  return { ...table, phase: 'result', resultAt: playTime(table, now), closesAt: null };
}

function settled(table: Table, { number, payments, corrects }: EventOf<'settled'>, now: number): Table {
  return {
    ...toResult(scoreGuesses(pay(table, payments), number, 1), now),
    history: [...table.history, number],
    drawsLeft: table.drawsLeft === null ? null : table.drawsLeft - 1,
    spin: table.spin && {
      ...table.spin,
      number,
      restsAt: table.spin.restsAt ?? now,
      typed: table.settings.wheel === 'real',
    },
    draw: { number, settledAt: now, payments, halvings: [], corrects: corrects ?? null },
  };
}

function reverted(table: Table, { number }: EventOf<'reverted'>): Table {
  const drawsLeft = table.drawsLeft === null ? null : table.drawsLeft + 1;
  return {
    ...scoreGuesses(unpay(table), number, -1),
    phase: 'closed',
    history: table.history.slice(0, -1),
    drawsLeft,
    draw: null,
  };
}

function resumed(table: Table, now: number): Table {
  return { ...table, paused: false, pausedAt: null, pausedMs: table.pausedMs + now - (table.pausedAt ?? now) };
}

function croupierChanged(table: Table, { croupier, closesAt }: EventOf<'croupier-changed'>, now: number): Table {
  // A result that a person left on show gets its full time again, and so do the choices after a zero.
  const resultAt = croupier === 'auto' && table.phase === 'result' ? playTime(table, now) : table.resultAt;
  return { ...table, settings: { ...table.settings, croupier }, closesAt, resultAt };
}

function restarted(table: Table, { chips, rematch }: EventOf<'restarted'>, now: number): Table {
  const players = table.players.map((player) => {
    const owed = rematch ? 0 : player.advanced;
    return { ...player, ...NEW_PLAYER, advanced: owed, chips: chips + owed };
  });
  const { version, queue, reactions, locked, claims, spin, previousSpin } = liftBall(table, now);
  return {
    ...emptyTable(table.code, table.settings),
    ...{ version, queue, reactions, locked, claims, spin, previousSpin, players },
    addedMinutes: rematch ? 0 : table.addedMinutes,
    restarts: table.restarts + 1,
    forgotten: table.forgotten,
    departed: table.departed.map((player) => ({ ...player, chips: 0, fromEarlierGame: true })),
    games: rematch ? [...table.games, resultOf(table)] : table.games,
    gallery: table.gallery.map((each) => ({ ...each, guess: null, points: 0 })),
    handedOut: players.reduce((sum, player) => sum + player.chips, 0),
  };
}

/** The table after one event, at table time `now`. It checks nothing: `decide` has. */
export function evolve(table: Table, event: TableEvent, now: number): Table {
  switch (event.type) {
    case 'created':
      return emptyTable(event.code, completeSettings(event.settings));
    case 'joined':
      return joined(table, event);
    case 'leaving':
      return updatePlayer(table, event.player, () => ({ leaving: true }));
    case 'left':
      return left(table, event);
    case 'forgotten':
      return forgotten(table, event);
    case 'returned':
      return withNews(returned(table, event), { type: 'returned', player: event.as ?? event.player, at: now });
    case 'renamed':
      return updatePlayer(renamedOnlooker(table, event.player, event.name), event.player, () => ({ name: event.name }));
    case 'unpaired':
      return { ...table, claims: { ...table.claims, [CROUPIER]: 0 } };
    case 'claimed':
      return { ...table, claims: { ...table.claims, [event.member]: (table.claims[event.member] ?? 0) + 1 } };
    case 'advanced':
      return withNews(advanced(table, event.player, event.chips, event.automatic), { ...event, at: now });
    case 'repaid':
      return withNews(advanced(table, event.player, -event.chips), { ...event, at: now });
    case 'placed':
      return placed(table, event);
    case 'withdrawn':
      return withdrawn(table, event);
    case 'readied':
      return updatePlayer(table, event.player, () => ({ ready: event.ready }));
    case 'halved':
      return halved(table, event);
    case 'kept':
      return chosen(table, event);
    case 'clock-set':
      return { ...table, endsAt: event.endsAt, drawsLeft: event.drawsLeft };
    case 'time-added':
      return withNews({ ...table, addedMinutes: table.addedMinutes + event.minutes }, { ...event, at: now });
    case 'opened':
      return opened(table, event, now);
    case 'hurried':
      return { ...table, closesAt: event.closesAt };
    case 'launched':
      return launched(table, event, now);
    case 'closed': {
      const spin = table.spin && { ...table.spin, closedAt: now, restsAt: event.restsAt, number: event.number };
      return { ...table, phase: 'closed', closesAt: null, spin };
    }
    case 'settled':
      return settled(table, event, now);
    case 'reverted':
      return reverted(table, event);
    case 'voided':
      return toResult(liftBall(table, now), now);
    case 'paused':
      return { ...table, paused: true, pausedAt: now };
    case 'resumed':
      return resumed(table, now);
    case 'finishing':
      return { ...table, finishing: true };
    case 'finished':
      return {
        ...resumed(liftBall(table, now), now),
        phase: 'finished',
        closesAt: null,
        choices: [],
        finishing: false,
      };
    case 'restarted':
      return restarted(table, event, now);
    case 'configured': {
      const { reactions = table.reactions, locked = table.locked, announced = table.settings.announced } = event;
      return { ...table, reactions, locked, settings: { ...table.settings, announced } };
    }
    case 'croupier-changed':
      return croupierChanged(table, event, now);
    case 'arrived':
      return arrived(table, event.spectator, event.name);
    case 'guessed':
      return guessed(table, event);
    case 'queued':
      return queued(table, event);
    case 'unqueued':
      return unqueued(table, event.spectator);
    default:
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}`);
  }
}

export function evolveAll(table: Table, events: readonly TableEvent[], now: number): Table {
  return events.reduce((next, event) => evolve(next, event, now), table);
}

export function applyChange(table: Table, { version, time, events }: Change): Table {
  return { ...evolveAll(table, events, time), version };
}

/** What the first change of a log is applied to. */
export const NO_TABLE: Table = emptyTable('', DEFAULT_SETTINGS);
