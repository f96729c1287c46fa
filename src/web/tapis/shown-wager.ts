import type { PlacedWager } from '../../table/state.ts';

/** A stake as it is drawn. */
export interface ShownWager extends PlacedWager {
  readonly look?: 'pending' | 'won' | 'lost' | 'raked' | 'paid';
  readonly dot?: boolean;
}
