// The game that every system is asked to play.
import { POSITIONS } from '../src/rules/index.ts';

export const SEATS = 12;
export const CHIPS = 1_000_000;
export const DRAW_SECONDS = 30;
/** The one seat of each table that decodes the others' bets. It joins last, so a broadcast reaches it last. */
export const OBSERVER = SEATS - 1;

export interface Bet {
  readonly round: number;
  readonly bet: string;
  readonly stake: number;
}

export type Step = { readonly type: 'open' | 'launch' | 'close' } | { readonly type: 'result'; number: number };

/** The code of a refusal, or nothing for an acknowledgement. */
export type Answer = string | undefined;
export type OnSeen = (seat: number, bet: string) => void;

export interface TableClient {
  readonly code: string;
  /** The round that the table was at when the players sat down. */
  readonly round: number;
  bet(seat: number, bet: Bet): Promise<Answer>;
  step(step: Step): Promise<Answer>;
  close(): void;
}

export interface SystemClient {
  seat(port: number, table: number, onSeen: OnSeen): Promise<TableClient>;
  watch(port: number, code: string): Promise<void>;
}

/** Seeded by the table's number, so that every system gets the same bets and the same numbers. */
export class Script {
  private seed: number;

  constructor(table: number) {
    this.seed = table + 1;
  }

  bet(round: number): Bet {
    return { round, bet: POSITIONS[this.below(POSITIONS.length)]?.id ?? '', stake: 1 + this.below(5) };
  }

  draw(): Step[] {
    return [{ type: 'launch' }, { type: 'close' }, { type: 'result', number: this.below(37) }];
  }

  private below(limit: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed % limit;
  }
}
