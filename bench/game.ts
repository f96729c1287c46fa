// The game that every system is asked to play.
import { POSITIONS } from '../src/rules/index.ts';

export const CHIPS = 1_000_000;

export interface Bet {
  readonly round: number;
  readonly bet: string;
  readonly stake: number;
}

export type Step = { readonly type: 'open' | 'launch' | 'close' } | { readonly type: 'result'; number: number };

/** The code of a refusal, or nothing for an acknowledgement. */
export type Answer = string | undefined;
export type OnSeen = (seat: number, bet: string) => void;

/**
 * A table has one screen for each player. With a stage, it has one more, which alone sees every stake and is also the
 * croupier's. Without, every screen sees every stake, and the first is the croupier's.
 */
export interface Seating {
  readonly players: number;
  readonly stage: boolean;
}

export const screensOf = ({ players, stage }: Seating): number => players + Number(stage);
/** The one screen of each table that decodes the others' bets: the last to join. */
export const observerOf = (seating: Seating): number => screensOf(seating) - 1;
export const croupierOf = ({ players, stage }: Seating): number => (stage ? players : 0);

export interface TableClient {
  readonly code: string;
  /** The round that the table was at when the players sat down. */
  readonly round: number;
  /** For each screen: how many bytes it has received. */
  readonly meters: readonly (() => number)[];
  bet(seat: number, bet: Bet): Promise<Answer>;
  step(step: Step): Promise<Answer>;
  close(): void;
}

export type SystemClient = (port: number, table: number, seating: Seating, onSeen: OnSeen) => Promise<TableClient>;

/** Seeded by the table's number, so that every system gets the same bets and the same numbers. */
export class Script {
  private seed: number;

  constructor(table: number) {
    this.seed = table + 1;
  }

  bet(round: number): Bet {
    return { round, bet: POSITIONS[this.below(POSITIONS.length)]?.id ?? '', stake: 1 + this.below(5) };
  }

  step(type: Step['type']): Step {
    return type === 'result' ? { type, number: this.below(37) } : { type };
  }

  private below(limit: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed % limit;
  }
}
