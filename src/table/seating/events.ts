import * as v from 'valibot';
import { chips, flag, listOf, nullable, number, onlyIfTrue, optional, player, text, whole } from '../event-fields.ts';
import { MAX_MEMBERS } from '../settings.ts';
import type { BotStyle } from '../state.ts';

/** A style that this release does not know is only ever carried along. */
const bot = nullable(text as v.GenericSchema<BotStyle>);

/** Left out for the first. */
const table = optional(whole(1));

const ask = whole(1);

export const SEATING_EVENTS = {
  /** `fresh` when the croupier gave a new start to somebody who had left. */
  joined: { player, name: text, table, seat: whole(0), chips, bot, fresh: onlyIfTrue },
  /** Somebody who left is back, with their chips. Out of the queue, they go on `as` the spectator that they were. */
  returned: { player, name: text, table, seat: whole(0), as: optional(text) },
  /** At a stand, it follows `returned`: the old chips were taken away, and these are brought. */
  brought: { player, chips },
  /** A correction has added `chips`, which may be negative, to what was taken away from a stand. */
  recounted: { player, chips: number },
  /** The croupier has handed over chips that were taken away from a stand, or after a correction taken some back. */
  'handed-back': { player, chips: number },
  /** A guest comes off the list with the `joined` that bears their name. */
  invited: { guests: listOf(v.object({ name: text, table: whole(1) })) },
  uninvited: { names: listOf(text) },
  'seat-asked': { ask, spectator: text, player },
  /** The spectator's device is now the player's, and no other is. */
  'seat-given': { ask, spectator: text, player },
  declined: { ask },
  /** In the lobby, a player gives up their seat and joins the end of the queue. */
  'stood-up': { player },
  teamed: { player, members: listOf(text, MAX_MEMBERS) },
  leaving: { player, quit: onlyIfTrue },
  /** A player or a spectator. `quit` if it was of their own will. */
  left: { player, quit: onlyIfTrue },
  /** Leavers who have nothing to come back to are dropped from the table, and their chips from `handedOut`. */
  forgotten: { players: listOf(player) },
  /** `throughout`: in the earlier games too. */
  renamed: { player, name: text, throughout: onlyIfTrue },
  /** Another device has taken a seat or the desk. */
  claimed: { member: text },
  /** The devices that had taken the desk lose it. */
  unpaired: {},
  advanced: { player, chips, automatic: flag },
  /** An advance, or a part of it, is taken back. */
  repaid: { player, chips },
};
