import { type AnyCommand, COMMANDS } from './commands.ts';
import type { Context } from './context.ts';
import { evolveAll } from './evolve.ts';
import { type Decision, isRefusal } from './refusal.ts';
import { admissions } from './seating/seats.ts';
import type { Table } from './state.ts';

/** What a command does by itself, before the queue moves. */
export function decideAlone(table: Table, command: AnyCommand, context: Context): Decision {
  const decideIt = COMMANDS[command.type].decide as (table: Table, command: AnyCommand, context: Context) => Decision;
  return decideIt(table, command, context);
}

/** The events that a well-formed command causes, or why it is refused. Pure: time and chance are passed in. */
export function decide(table: Table, command: AnyCommand, context: Context): Decision {
  const decision = decideAlone(table, command, context);
  if (isRefusal(decision) || (table.queue.length === 0 && command.type !== 'queue')) return decision;
  // Whatever frees a seat gives it to the queue, in the same change.
  return [...decision, ...admissions(evolveAll(table, decision, context.now), context)];
}
