// What a player is told about the lead, in the last three draws.
import { positionOf } from '../../../rules/positions.ts';
import type { Wager } from '../../../rules/settlement.ts';
import { gapAfter, gapToLead } from '../../../table/betting/lead.ts';
import { bet } from '../../../table/betting/placing.ts';
import { betsAreOpen, isHall } from '../../../table/queries.ts';
import { isRefusal } from '../../../table/refusal.ts';
import type { Player, Table } from '../../../table/state.ts';
import { formatChips } from '../../platform/language/typography.ts';
import { hallWords, playerWords } from '../../platform/language/words.ts';

const tellsLead = (table: Table): boolean => table.drawsLeft !== null && betsAreOpen(table) && table.players.length > 1;

export function gapLine(table: Table, me: string): string | undefined {
  if (!tellsLead(table)) return undefined;
  const words = playerWords().lead;
  const gap = gapToLead(table, me);
  return gap === 0 ? words.level : (gap > 0 ? words.behind : words.ahead)(formatChips(Math.abs(gap)));
}

export interface Prospect {
  readonly text: string;
  readonly leads: boolean;
}

/** Where a bet would put the player if it won. One that the table would refuse promises nothing. */
export function prospectOf(table: Table, player: Player, wager: Wager): Prospect | undefined {
  if (!tellsLead(table) || isRefusal(bet(table, player, { ...wager, round: table.round }))) return undefined;
  const words = playerWords().lead;
  const gaps = positionOf(wager.bet).numbers.map((number) => gapAfter(table, player.id, wager, number));
  const nearest = Math.min(...gaps);
  // In a hall, a phone does not know what the others have staked, so it promises less.
  const short = isHall(table) ? hallWords().shortOfLeader : words.short;
  if (nearest > 0) return { text: short(formatChips(nearest)), leads: false };
  return { text: isHall(table) || Math.max(...gaps) > 0 ? words.mayLead : words.leads, leads: true };
}
