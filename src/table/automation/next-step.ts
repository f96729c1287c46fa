// What the automatic croupier, the bots and the ball do next. It is derived from the state alone, so a timer
// that fires late or twice finds nothing to do.

import type { AnyCommand } from '../commands.ts';
import { CROUPIER, type IsPresent, type Random, ROOM } from '../context.ts';
import { substitutesOf } from '../hall/final.ts';
import { betsAreOpen, isOutOfChips, lastDrawIsOver, playerOf, settingsInForce } from '../queries.ts';
import { hurriedClosingTime, RUN_MS, resultEndsAt } from '../ritual/timing.ts';
import { nextInQueue } from '../seating/seats.ts';
import type { Player, Table } from '../state.ts';
import { botChoice, botStakes } from './bots.ts';

export interface Step {
  /** Table time. */
  readonly at: number;
  readonly sender: string;
  readonly commands: (random: Random) => AnyCommand[];
}

/** Even the last bot bets before a hurried draw closes. */
const BOT_DELAY_MS = 700;
const BOT_SPACING_MS = 250;
const BOT_CHOICE_MS = 6_000;

function step(at: number, sender: string, command: AnyCommand): Step {
  return { at, sender, commands: () => [command] };
}

/** Whether somebody has said ready, and nobody present has yet to, unless they are out of chips. */
function everybodyIsReady(table: Table, isPresent: IsPresent): boolean {
  const people = table.players.filter(({ bot }) => bot === null);
  const isAwaited = (player: Player): boolean => !player.ready && !isOutOfChips(table, player) && isPresent(player.id);
  return people.some(({ ready }) => ready) && !people.some(isAwaited);
}

function croupierStep(table: Table, now: number, isPresent: IsPresent): Step | undefined {
  const { phase, closesAt, pausedMs } = table;
  if (phase === 'result') {
    const at = resultEndsAt(table);
    return at === null ? undefined : step(at + pausedMs, CROUPIER, { type: lastDrawIsOver(table) ? 'finish' : 'open' });
  }
  if (closesAt === null) return undefined;
  if (closesAt > hurriedClosingTime(table, now) && everybodyIsReady(table, isPresent)) {
    return step(now, ROOM, { type: 'hurry' });
  }
  if (phase === 'betting') return step(closesAt - RUN_MS + pausedMs, CROUPIER, { type: 'launch' });
  return step(closesAt + pausedMs, CROUPIER, { type: 'close' });
}

function botSteps(table: Table): Step[] {
  const { round, pausedMs } = table;
  if (!betsAreOpen(table)) {
    return table.choices.flatMap(({ player, bet }) => {
      const style = playerOf(table, player)?.bot;
      if (!style) return [];
      const at = table.resultAt + pausedMs + BOT_CHOICE_MS;
      return [step(at, player, { type: 'choose', round, bet, choice: botChoice(style) })];
    });
  }
  const settings = settingsInForce(table);
  const steps: Step[] = [];
  for (const player of table.players) {
    const style = player.bot;
    if (style === null || player.ready) continue;
    steps.push({
      at: table.openedAt + pausedMs + BOT_DELAY_MS + player.seat * BOT_SPACING_MS,
      sender: player.id,
      // `ready` marks the bot's turn as taken.
      commands: (random) => [
        ...botStakes(style, player, settings, random).map((stake): AnyCommand => ({ type: 'bet', round, ...stake })),
        { type: 'ready', round },
      ],
    });
  }
  return steps;
}

export function nextStep(table: Table, now: number, isPresent: IsPresent): Step | undefined {
  if (nextInQueue(table, isPresent)) return step(now, ROOM, { type: 'admit' });
  if (substitutesOf(table)) return step(now, ROOM, { type: 'promote' });
  // A closed draw always completes, even in a pause.
  if (table.phase === 'closed') {
    const restsAt = table.spin?.restsAt ?? null;
    return restsAt === null ? undefined : step(restsAt, ROOM, { type: 'land' });
  }
  if (table.paused) return undefined;
  let earliest = croupierStep(table, now, isPresent);
  if (table.players.every(({ bot }) => bot === null)) return earliest;
  for (const each of botSteps(table)) if (!earliest || each.at <= earliest.at) earliest = each;
  return earliest;
}
