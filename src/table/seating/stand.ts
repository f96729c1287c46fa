// At a stand, chips come and go with their owners.
import type { TableEvent } from '../events.ts';
import { playerOf, rankingOf, type Standing } from '../queries.ts';
import type { Table } from '../state.ts';
import { updatePlayer } from '../updates.ts';

/** Everybody who has come so far, as the results would rank them. */
export function everybodyRanked(table: Table): Standing[] {
  return rankingOf({ ...table, phase: 'finished' });
}

/** Takes chips out of a player's hand and out of the game, and leaves their score as it is. */
export function handBack(table: Table, player: string, amount: number): Table {
  return updatePlayer({ ...table, handedOut: table.handedOut - amount }, player, ({ chips, handedBack = 0 }) => ({
    chips: chips - amount,
    handedBack: handedBack + amount,
  }));
}

/** Somebody who is back has taken their old chips away, and comes with others. */
export function bringAgain(table: Table, player: string, amount: number): Table {
  const emptyHanded = handBack(table, player, playerOf(table, player)?.chips ?? 0);
  return updatePlayer({ ...emptyHanded, handedOut: emptyHanded.handedOut + amount }, player, ({ brought = 0 }) => ({
    chips: amount,
    brought: brought + amount,
  }));
}

/** For somebody who left and came back since the wrong number, a correction changes what they took away. */
export function recounts(before: Table, corrected: Table): TableEvent[] {
  const chipsIn = ({ players, departed }: Table, player: string): number =>
    [...players, ...departed].find(({ id }) => id === player)?.chips ?? 0;
  return (before.settings.stand ? before.backSinceDraw : []).flatMap((player): TableEvent[] => {
    const chips = chipsIn(corrected, player) - chipsIn(before, player);
    return chips === 0 ? [] : [{ type: 'recounted', player, chips }];
  });
}
