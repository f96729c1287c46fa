import type { PlacedWager } from '../../table/state.ts';

/** A stake as it is drawn. */
export interface ShownWager extends PlacedWager {
  /** The table has yet to take a stake that is `pending`, and to give back one that is `leaving`. */
  readonly look?: 'pending' | 'leaving' | 'won' | 'lost' | 'raked' | 'paid';
  readonly dot?: boolean;
}
