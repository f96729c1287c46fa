// The croupier's steps, from « Faites vos jeux ! » to the end of the game.

import { POCKETS } from '../../rules/wheel.ts';
import { halve, withdraw } from '../betting/placing.ts';
import { flag, optional, pocket, round } from '../command-fields.ts';
import { fromCroupier, fromRoom, outOfTurn } from '../command-rule.ts';
import type { IsPresent } from '../context.ts';
import type { EventOf, TableEvent } from '../events.ts';
import { inTurn } from '../evolve.ts';
import { formatOf } from '../format.ts';
import { dueMoves } from '../hall/moves.ts';
import { canVoid, lastDrawIsOver, playerOf, playersMissing, seatCount } from '../queries.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { automaticAdvances, cashOut, unseat } from '../seating/seats.ts';
import { recounts } from '../seating/stand.ts';
import { EDITION, type Phase, type Table } from '../state.ts';
import { endsAct, mayEndAct } from './acts.ts';
import { paymentsFor } from './payments.ts';
import {
  closingTime,
  DROP_MS,
  deadlineOf,
  HOLD_MS,
  hurriedClosingTime,
  LAST_DRAWS,
  playTime,
  TRANSIT_MS,
  timeForLastThree,
  timeLeftMs,
} from './timing.ts';

/** Frees a seat for each of those who wait. Bots go first, and then whoever has sat the longest. */
function standingUp(table: Table, isPresent: IsPresent = () => true): TableEvent[] {
  const { players, guests, queue } = table;
  const missing = players.length + guests.length + queue.filter(isPresent).length - seatCount(table);
  return [...players.filter(({ bot }) => bot), ...players.filter(({ bot }) => !bot)]
    .slice(0, Math.max(0, missing))
    .map(({ id, bot }) => ({ type: bot ? 'left' : 'stood-up', player: id }));
}

function halted(table: Table, ...phases: Phase[]): Refusal | undefined {
  return outOfTurn(table, ...phases) ?? (table.paused ? refuse('paused') : undefined);
}

function windClock(table: Table, now: number): TableEvent[] {
  if (table.drawsLeft !== null) return [];
  const left = timeLeftMs(table, now);
  const endsAt = left === null ? null : (table.endsAt ?? playTime(table, now) + left);
  const drawsLeft = timeForLastThree(table, now) ? LAST_DRAWS : null;
  return endsAt === table.endsAt && drawsLeft === null ? [] : [{ type: 'clock-set', endsAt, drawsLeft }];
}

function settlement(table: Table, number: number): EventOf<'settled'> {
  return { type: 'settled', number, payments: paymentsFor(table.bets, number, table.settings.rules) };
}

function departures(table: Table): TableEvent[] {
  return table.players.filter(({ leaving }) => leaving).flatMap((player) => unseat(table, player));
}

const ACT_ENDED: TableEvent = { type: 'act-ended' };

const endOfAct =
  (now: number) =>
  (table: Table): TableEvent[] =>
    endsAct(table, now) ? [ACT_ENDED] : [];

function ending(table: Table): TableEvent[] {
  if (table.practice) return [...dueMoves(table), { type: 'restarted', chips: table.settings.chips, rematch: false }];
  return [...dueMoves(table), ...table.players.flatMap((player) => cashOut(table, player)), { type: 'finished' }];
}

/** With it, a command is refused in any other draw. */
const inRound = optional(round);

function inAnotherDraw({ round }: Table, meant = round): Refusal | undefined {
  return meant === round ? undefined : refuse('wrong-phase', { message: 'That draw is over.' });
}

export const RITUAL_COMMANDS = {
  open: fromCroupier({}, (table, _, { now }) => {
    const refusal = halted(table, 'lobby', 'result');
    if (refusal) return refusal;
    if (lastDrawIsOver(table)) return refuse('game-over', { message: 'The last draw is over: finish the game.' });
    if (table.phase === 'lobby' && playersMissing(table) > 0) {
      const limit = formatOf(table).fewestPlayers;
      return refuse('too-few-players', {
        limit,
        message: `A game starts with ${limit} player${limit > 1 ? 's' : ''}.`,
      });
    }
    // A table that was stored under an earlier edition starts its next game under this one.
    const renewed = table.phase === 'lobby' && table.edition < EDITION && { edition: EDITION };
    const opened: TableEvent = {
      type: 'opened',
      round: table.round + 1,
      closesAt: closingTime(table, now),
      ...renewed,
    };
    // A croupier who took their time may reach the last three before the act has ended.
    const isLate = mayEndAct(table) && timeForLastThree(table, now);
    return [...(isLate ? [ACT_ENDED] : []), ...windClock(table, now), ...automaticAdvances(table), opened];
  }),

  /** A draw from the lobby, which then comes back as it was. It is round 0, so the first real draw is still round 1. */
  practice: fromCroupier({}, (table, _, { now }) => {
    if (!formatOf(table).allows.practice) return refuse('wrong-phase', { message: 'At a stand, every draw counts.' });
    return halted(table, 'lobby') ?? [{ type: 'opened', round: 0, closesAt: closingTime(table, now), practice: true }];
  }),

  hurry: fromRoom({}, (table, _, { now }) => {
    return halted(table, 'betting', 'spinning') ?? [{ type: 'hurried', closesAt: hurriedClosingTime(table, now) }];
  }),

  /** After a break in the service, phones get time to come back before a deadline. */
  hold: fromRoom({}, (table, _, { now }) => {
    const until = playTime(table, now) + HOLD_MS + TRANSIT_MS;
    return deadlineOf(table) === null || until <= table.heldUntil ? refuse('wrong-phase') : [{ type: 'held', until }];
  }),

  launch: fromCroupier({}, (table, _, { random }) => {
    return halted(table, 'betting') ?? [{ type: 'launched', seed: random(2 ** 31) }];
  }),

  /** The only place where a number is drawn: bets lock in the same event. */
  close: fromCroupier({}, (table, _, { now, random }) => {
    const refusal = halted(table, 'spinning');
    if (refusal) return refusal;
    if (table.settings.wheel === 'real') return [{ type: 'closed', number: null, restsAt: null }];
    return [{ type: 'closed', number: random(POCKETS.length), restsAt: now + DROP_MS }];
  }),

  /** The virtual ball comes to rest. */
  land: fromRoom({}, (table, _, { now }) => {
    const number = table.spin?.number ?? null;
    if (table.phase !== 'closed' || number === null) return refuse('wrong-phase');
    const endIfAsked = (next: Table): TableEvent[] => (next.finishing ? ending(next) : []);
    return inTurn(table, now, () => [settlement(table, number)], departures, dueMoves, endOfAct(now), endIfAsked);
  }),

  result: fromCroupier({ number: pocket, inRound }, (table, { number, inRound }, { now }) => {
    const stale = inAnotherDraw(table, inRound);
    if (stale) return stale;
    if (table.settings.wheel !== 'real') return refuse('wrong-wheel');
    return (
      outOfTurn(table, 'closed') ??
      inTurn(table, now, () => [settlement(table, number)], departures, dueMoves, endOfAct(now))
    );
  }),

  correct: fromCroupier({ number: pocket, inRound }, (table, { number, inRound }, { now }) => {
    const stale = inAnotherDraw(table, inRound);
    if (stale) return stale;
    if (table.settings.wheel !== 'real') return refuse('wrong-wheel');
    const wrong = table.draw?.number;
    if (wrong === undefined)
      return refuse('wrong-phase', { message: 'A number is corrected before the next draw opens.' });
    if (wrong === number) return [];
    const hasLeft = (player: string): boolean => !playerOf(table, player) || table.backSinceDraw.includes(player);
    return inTurn(
      table,
      now,
      () => [{ type: 'reverted', number: wrong }],
      (next) => [{ ...settlement(next, number), corrects: wrong }],
      (next) => next.bets.filter(({ player }) => hasLeft(player)).map(halve),
      (next) => recounts(table, next),
    );
  }),

  void: fromCroupier({ inRound }, (table, { inRound }, { now }) => {
    const stale = inAnotherDraw(table, inRound);
    if (stale) return stale;
    if (!canVoid(table)) return refuse('wrong-phase', { message: 'A draw is voided while it has no number.' });
    const refunds = table.players.flatMap((player) => withdraw(player));
    return inTurn(table, now, () => [...refunds, { type: 'voided' }], departures, dueMoves);
  }),

  pause: fromCroupier({}, (table) => (table.paused ? [] : [{ type: 'paused' }])),
  resume: fromCroupier({}, (table) => (table.paused ? [{ type: 'resumed' }] : [])),
  finish: fromCroupier({}, (table) => (table.phase === 'closed' ? [{ type: 'finishing' }] : ending(table))),

  rematch: fromCroupier(
    { giveSeats: optional(flag) },
    (table, { giveSeats }, { now, isPresent }) => {
      const { chips } = table.settings;
      const { seatedBy, ownChips } = formatOf(table);
      const refusal = giveSeats && (table.locked || seatedBy === 'croupier') ? refuse('table-locked') : undefined;
      return (
        outOfTurn(table, 'finished') ??
        refusal ??
        inTurn(
          table,
          now,
          // A stand reopens empty.
          () => (ownChips ? table.players.flatMap((player) => unseat(table, player)) : []),
          () => [{ type: 'restarted', chips, rematch: true }],
          (next) => (giveSeats ? standingUp(next, isPresent) : []),
        )
      );
    },
    { afterTheEnd: true },
  ),
};
