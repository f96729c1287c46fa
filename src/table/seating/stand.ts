// At a stand, chips come and go with their owners.

import type { TableEvent } from '../events.ts';
import { formatOf } from '../format.ts';
import { playerOf } from '../queries.ts';
import type { Player, Table } from '../state.ts';
import { updatePlayer } from '../updates.ts';

/** Takes chips out of a player's hand and out of the game, and leaves their score as it is. */
export function takeAway(table: Table, player: string, amount: number): Table {
  return updatePlayer({ ...table, handedOut: table.handedOut - amount }, player, ({ chips, handedBack = 0 }) => ({
    chips: chips - amount,
    handedBack: handedBack + amount,
  }));
}

/** Somebody who is back has taken their old chips away, and comes with others. */
export function bringAgain(table: Table, player: string, amount: number): Table {
  const emptyHanded = takeAway(table, player, playerOf(table, player)?.chips ?? 0);
  return updatePlayer({ ...emptyHanded, handedOut: emptyHanded.handedOut + amount }, player, ({ brought = 0 }) => ({
    chips: amount,
    brought: brought + amount,
  }));
}

/** For somebody who left and came back since the wrong number, a correction changes what they took away. */
export function recounts(before: Table, corrected: Table): TableEvent[] {
  const chipsIn = ({ players, departed }: Table, player: string): number =>
    [...players, ...departed].find(({ id }) => id === player)?.chips ?? 0;
  return (formatOf(before).ownChips ? before.backSinceDraw : []).flatMap((player): TableEvent[] => {
    const chips = chipsIn(corrected, player) - chipsIn(before, player);
    return chips === 0 ? [] : [{ type: 'recounted', player, chips }];
  });
}

export interface HandBack {
  readonly player: Player;
  /** Negative when a correction takes chips back. */
  readonly chips: number;
  /** It mends an amount that was handed back already. */
  readonly corrects: boolean;
}

const isGone = (table: Table, { id }: Player): boolean => table.phase === 'finished' || !playerOf(table, id);

/** What the croupier has yet to hand back: all that people have taken away, less their receipts. */
export function handBacksOf(table: Table): HandBack[] {
  if (!formatOf(table).ownChips) return [];
  return [...table.departed, ...table.players].flatMap((player) => {
    const { id, bot, brought = 0, handedBack = 0, receipt } = player;
    const gone = isGone(table, player);
    const chips = handedBack + (gone ? player.chips : 0) - (receipt?.chips ?? 0);
    // Somebody who leaves with nothing is announced too, or the croupier would wait for a figure.
    const leaves = gone && brought !== (receipt?.brought ?? 0);
    if (bot || (!leaves && chips === 0)) return [];
    const corrects = chips < 0 || (!leaves && receipt !== undefined && (gone || table.backSinceDraw.includes(id)));
    return [{ player, chips, corrects }];
  });
}

export function withReceipt(table: Table, id: string, chips: number): Table {
  return updatePlayer(table, id, (player) => {
    const { receipt, brought = 0 } = player;
    const visits = isGone(table, player) ? brought : (receipt?.brought ?? 0);
    return { receipt: { chips: (receipt?.chips ?? 0) + chips, brought: visits } };
  });
}

/** What is owed to a leaver outlives the game. The first edition kept no receipts, and took everybody for paid. */
export function stillOwed(table: Table, leaver: Player): Partial<Player> {
  if (!formatOf(table).ownChips) return {};
  const { chips, brought = 0, handedBack = 0 } = leaver;
  return {
    handedBack: handedBack + chips,
    ...(table.edition === 1 && { receipt: { chips: handedBack + chips, brought } }),
  };
}
