// The kinds of game that a table can hold, and what sets each apart. Rules and screens ask this, and not the settings.
import { MIN_PLAYERS } from './settings.ts';
import type { GameState } from './state.ts';

export type FormatName = 'table' | 'hall' | 'final' | 'stand';

export interface Format {
  readonly name: FormatName;
  /** The players sit at several tables, which are ranked too. A table's chips have one colour. */
  readonly hasTables: boolean;
  /** How many it takes to start. */
  readonly fewestPlayers: number;
  /** Who can give a seat to a newcomer. */
  readonly seatedBy: 'anybody' | 'croupier' | 'nobody';
  /** Players bring their chips and take them away. A score is then a gain or a loss, and the end ranks all who came. */
  readonly ownChips: boolean;
  readonly allows: Readonly<Record<'bots' | 'practice' | 'final' | 'moreTables', boolean>>;
}

const TABLE: Format = {
  name: 'table',
  hasTables: false,
  fewestPlayers: MIN_PLAYERS,
  seatedBy: 'anybody',
  ownChips: false,
  allows: { bots: true, practice: true, final: true, moreTables: true },
};

const HALL: Format = { ...TABLE, name: 'hall', hasTables: true };

const FINAL: Format = {
  ...TABLE,
  name: 'final',
  // There may be nobody to replace a finalist who has left.
  fewestPlayers: 2,
  seatedBy: 'nobody',
  allows: { ...TABLE.allows, bots: false, moreTables: false },
};

const STAND: Format = {
  ...TABLE,
  name: 'stand',
  fewestPlayers: 1,
  seatedBy: 'croupier',
  ownChips: true,
  // A bot's made-up chips would falsify the bank's balance, and every draw counts.
  allows: { bots: false, practice: false, final: false, moreTables: false },
};

export function formatOf({ settings, final }: Pick<GameState, 'settings'> & Partial<Pick<GameState, 'final'>>): Format {
  if (final) return FINAL;
  if (!settings.stand) return settings.tables > 1 ? HALL : TABLE;
  // A new stand has one table, but a stored one may have several.
  return settings.tables > 1 ? { ...STAND, hasTables: true } : STAND;
}
