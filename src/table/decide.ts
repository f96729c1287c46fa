import * as adjustments from './adjustments.ts';
import * as betting from './betting.ts';
import { type AnyCommand, type CommandOf, type Context, CROUPIER, ROOM } from './commands.ts';
import { evolveAll } from './evolve.ts';
import * as gallery from './gallery.ts';
import { playerOf, spectatorOf } from './queries.ts';
import { type Decision, isRefusal, refuse } from './refusal.ts';
import * as ritual from './ritual.ts';
import * as seating from './seating.ts';
import type { Player, Table } from './state.ts';

type Handler<Command> = (table: Table, command: Command, context: Context) => Decision;
type Handlers = { [Type in AnyCommand['type']]: Handler<CommandOf<Type>> };

function fromPlayer<Command>(handler: (table: Table, player: Player, command: Command) => Decision): Handler<Command> {
  return (table, command, { sender }) => {
    const player = playerOf(table, sender);
    return player ? handler(table, player, command) : refuse('forbidden');
  };
}

function evenAfterTheEnd<Command>(sender: string, handler: Handler<Command>): Handler<Command> {
  return (table, command, context) =>
    context.sender === sender ? handler(table, command, context) : refuse('forbidden');
}

function from<Command>(sender: string, handler: Handler<Command>): Handler<Command> {
  return evenAfterTheEnd(sender, (table, command, context) =>
    table.phase === 'finished' ? refuse('game-over') : handler(table, command, context),
  );
}

function inItsDraw<Command extends { inRound?: number }>(handler: Handler<Command>): Handler<Command> {
  return (table, command, context) =>
    (command.inRound ?? table.round) === table.round
      ? handler(table, command, context)
      : refuse('wrong-phase', { message: 'That draw is over.' });
}

/** Who may send each command, and what decides it. */
const HANDLERS: Handlers = {
  bet: fromPlayer(betting.bet),
  undo: fromPlayer(betting.undo),
  clear: fromPlayer(betting.clear),
  repeat: fromPlayer(betting.repeat),
  ready: fromPlayer(betting.ready),
  choose: fromPlayer(betting.choose),
  quit: (table, _, { sender }) =>
    (playerOf(table, sender) ?? spectatorOf(table, sender)) ? seating.remove(table, sender) : refuse('forbidden'),

  guess: gallery.guess,
  queue: gallery.queue,
  unqueue: gallery.unqueue,

  open: from(CROUPIER, (table, _, context) => ritual.open(table, context)),
  launch: from(CROUPIER, (table, _, context) => ritual.launch(table, context)),
  close: from(CROUPIER, (table, _, context) => ritual.close(table, context)),
  result: from(CROUPIER, inItsDraw(ritual.result)),
  correct: from(CROUPIER, inItsDraw(ritual.correct)),
  void: from(
    CROUPIER,
    inItsDraw((table, _, context) => ritual.voidDraw(table, context)),
  ),
  finish: from(CROUPIER, ritual.finish),
  pause: from(CROUPIER, (table) => (table.paused ? [] : [{ type: 'paused' }])),
  resume: from(CROUPIER, (table) => (table.paused ? [{ type: 'resumed' }] : [])),
  advance: from(CROUPIER, seating.advance),
  'take-back': from(CROUPIER, seating.takeBack),
  rename: evenAfterTheEnd(CROUPIER, seating.rename),
  remove: evenAfterTheEnd(CROUPIER, (table, { player }) => seating.remove(table, player)),
  'add-bots': from(CROUPIER, seating.addBots),
  practice: from(CROUPIER, (table, _, context) => ritual.practice(table, context)),
  rematch: evenAfterTheEnd(CROUPIER, ritual.rematch),
  configure: evenAfterTheEnd(CROUPIER, adjustments.configure),
  'add-time': from(CROUPIER, adjustments.addTime),

  join: from(ROOM, seating.join),
  watch: evenAfterTheEnd(ROOM, gallery.watch),
  admit: from(ROOM, () => []),
  forget: evenAfterTheEnd(ROOM, seating.forgetLeavers),
  hurry: from(ROOM, (table, _, context) => ritual.hurry(table, context)),
  land: from(ROOM, (table, _, context) => ritual.land(table, context)),
};

/** What a command does by itself, before the queue moves. */
export function decideAlone(table: Table, command: AnyCommand, context: Context): Decision {
  return (HANDLERS[command.type] as Handler<AnyCommand>)(table, command, context);
}

/** The events that a well-formed command causes, or why it is refused. Pure: time and chance are passed in. */
export function decide(table: Table, command: AnyCommand, context: Context): Decision {
  const decision = decideAlone(table, command, context);
  if (isRefusal(decision) || (table.queue.length === 0 && command.type !== 'queue')) return decision;
  // Whatever frees a seat gives it to the queue, in the same change.
  return [...decision, ...seating.admissions(evolveAll(table, decision, context.now), context)];
}
