import type { Screen } from '../../src/protocol/feed/screens.ts';
import type { Command } from '../../src/table/commands.ts';
import type { Table } from '../../src/table/state.ts';

/** A command that somebody gave, and all that they were told of it. */
export interface Order {
  readonly member: string;
  /** The page that gave it. A reload makes another. */
  readonly page: object;
  readonly command: Command;
  /** The table that their screen showed. */
  readonly seen: Table;
  /** How long the log was when the screen learnt the outcome. */
  toldAtVersion?: number;
  /** `abandoned`: the page was reloaded first, so nothing was promised. */
  outcome?: 'accepted' | 'abandoned' | { readonly refused: string };
}

/** A table that a screen showed. */
export interface Sight {
  readonly name: string;
  readonly screen: Screen;
  readonly member: string | undefined;
  readonly table: Table;
}

/** What somebody asked for on arriving, and what they were told: their id, or a refusal. */
export interface Arrival {
  readonly table?: number;
  readonly chips?: number;
  told?: string | { readonly refused: string };
}

/** What people did and saw. The model gets this and the stored log, and nothing from inside a server. */
export class Witness {
  /** By command id. */
  readonly orders = new Map<string, Order>();
  /** By visit: a name and a count, which is also the join's secret. */
  readonly arrivals = new Map<string, Arrival>();
  readonly shown: Sight[] = [];
  /** For each entry, how long some server had been awake when it was saved. */
  readonly savedAt: number[] = [];
  readonly errors: string[] = [];
}
