import { contestantsOf } from '../../../table/queries.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { formatChips, formatNet } from '../../platform/language/typography.ts';

export const isClosedStand = ({ settings, phase }: Table): boolean => settings.stand && phase === 'finished';

/** More came than a chart could tell apart. */
export const hadCrowd = (table: Table): boolean => isClosedStand(table) && contestantsOf(table).length > MAX_PLAYERS;

/** A crowd's ranking takes two columns, or three. */
export const rowsFor = (count: number): number => Math.ceil(count / (count > 2 * MAX_PLAYERS ? 3 : 2));

/** Only the desk is sent the books. What the bank has won, the players have lost. */
export function bankOf(ranking: readonly { score: number }[]): number {
  return ranking.reduce((bank, { score }) => bank - score, 0);
}

/** At a stand, a score is a gain or a loss. */
export function formatScore(score: number, atStand: boolean): string {
  return atStand ? formatNet(score) : formatChips(score);
}
