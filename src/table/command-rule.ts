// A command is declared once: who may send it, its fields, and what decides it. Its type and schema follow.
import type * as v from 'valibot';
import { type Context, CROUPIER, ROOM } from './context.ts';
import { playerOf } from './queries.ts';
import { type Decision, type Refusal, refuse } from './refusal.ts';
import type { Phase, Player, Table } from './state.ts';
import type { ValuesOf } from './values-of.ts';

type Decide<Fields extends v.ObjectEntries> = (table: Table, command: ValuesOf<Fields>, context: Context) => Decision;

export interface CommandRule<Fields extends v.ObjectEntries, From extends string> {
  readonly from: From;
  readonly fields: Fields;
  readonly decide: Decide<Fields>;
}

/** From a player or a spectator. The decision says which of them may. */
export function fromGuest<Fields extends v.ObjectEntries>(
  fields: Fields,
  decide: Decide<Fields>,
): CommandRule<Fields, 'guest'> {
  return { from: 'guest', fields, decide };
}

export function fromPlayer<Fields extends v.ObjectEntries>(
  fields: Fields,
  decide: (table: Table, player: Player, command: ValuesOf<Fields>) => Decision,
): CommandRule<Fields, 'guest'> {
  return fromGuest(fields, (table, command, { sender }) => {
    const player = playerOf(table, sender);
    return player ? decide(table, player, command) : refuse('forbidden');
  });
}

type Declare<From extends string> = <Fields extends v.ObjectEntries>(
  fields: Fields,
  decide: Decide<Fields>,
  options?: { readonly afterTheEnd: true },
) => CommandRule<Fields, From>;

function onlyFrom<From extends string>(from: From): Declare<From> {
  return (fields, decide, options) => ({
    from,
    fields,
    decide(table, command, context) {
      if (context.sender !== from) return refuse('forbidden');
      return table.phase === 'finished' && !options?.afterTheEnd
        ? refuse('game-over')
        : decide(table, command, context);
    },
  });
}

export const fromCroupier = onlyFrom(CROUPIER);
/** Arrivals, and what the passing of time brings. These never come over the wire. */
export const fromRoom = onlyFrom(ROOM);

export function outOfTurn(table: Table, ...phases: Phase[]): Refusal | undefined {
  if (phases.includes(table.phase)) return undefined;
  return refuse('wrong-phase', { message: `That step needs the phase ${phases.join(' or ')}, not ${table.phase}.` });
}
