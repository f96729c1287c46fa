import { pay, unpay } from '../betting/evolve.ts';
import type { EventOf, Evolutions } from '../events.ts';
import { scoreGuesses } from '../gallery/evolve.ts';
import type { Table } from '../state.ts';
import { liftBall, withoutLastPlay } from '../updates.ts';
import { afterAct, inNextAct } from './acts.ts';
import type { RITUAL_EVENTS } from './events.ts';
import { remarksAfter } from './remarks.ts';
import { restarted } from './restart.ts';
import { playTime } from './timing.ts';

function opened(table: Table, event: EventOf<'opened'>, now: number): Table {
  const { round, closesAt, practice, edition = table.edition } = event;
  const openedAt = playTime(table, now);
  return {
    ...table,
    phase: 'betting',
    round,
    edition,
    practice: practice ?? false,
    beforeFinal: practice && table.beforeFinal,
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

function toResult(table: Table, now: number): Table {
  return { ...table, phase: 'result', resultAt: playTime(table, now), closesAt: null };
}

function settled(table: Table, { number, payments, corrects }: EventOf<'settled'>, now: number): Table {
  const after: Table = {
    ...toResult(scoreGuesses(pay(table, payments), number, 1), now),
    history: [...table.history, number],
    drawsLeft: table.drawsLeft === null ? null : table.drawsLeft - 1,
    spin: table.spin && {
      ...table.spin,
      number,
      restsAt: table.spin.restsAt ?? now,
      typed: table.settings.wheel === 'real',
    },
    draw: { number, settledAt: now, stakes: table.bets, payments, halvings: [], corrects: corrects ?? null },
  };
  return { ...after, remarks: remarksAfter(table, after) };
}

function reverted(table: Table, { number }: EventOf<'reverted'>): Table {
  const drawsLeft = table.drawsLeft === null ? null : table.drawsLeft + 1;
  return {
    ...scoreGuesses(withoutLastPlay(unpay(table)), number, -1),
    phase: 'closed',
    history: table.history.slice(0, -1),
    drawsLeft,
    draw: null,
  };
}

function resumed(table: Table, now: number): Table {
  return { ...table, paused: false, pausedAt: null, pausedMs: table.pausedMs + now - (table.pausedAt ?? now) };
}

export const RITUAL_EVOLUTIONS: Evolutions<typeof RITUAL_EVENTS> = {
  'clock-set': (table, { endsAt, drawsLeft }) => ({ ...table, endsAt, drawsLeft }),
  opened: (table, event, now) => opened(inNextAct(table), event, now),
  'act-ended': afterAct,
  hurried: (table, { closesAt }) => ({ ...table, closesAt }),
  held: (table, { until }) => ({
    ...table,
    heldUntil: until,
    closesAt: table.closesAt === null ? null : Math.max(table.closesAt, until),
  }),
  launched,
  closed: (table, { restsAt, number }, now) => ({
    ...table,
    phase: 'closed',
    closesAt: null,
    spin: table.spin && { ...table.spin, closedAt: now, restsAt, number },
  }),
  settled,
  reverted,
  voided: (table, _, now) => toResult(liftBall(table, now), now),
  paused: (table, _, now) => ({ ...table, paused: true, pausedAt: now }),
  resumed: (table, _, now) => resumed(table, now),
  finishing: (table) => ({ ...table, finishing: true }),
  finished: (table, _, now) => ({
    ...resumed(liftBall(table, now), now),
    phase: 'finished',
    closesAt: null,
    choices: [],
    finishing: false,
    beforeFinal: undefined,
    finishedAt: now,
    finishedIn: table.version + 1,
  }),
  restarted,
};
