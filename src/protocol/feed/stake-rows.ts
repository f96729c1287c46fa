// Stakes are most of the feed, so each is one short string: the position's place in two base-36 digits, the stake, `*` if
// it is blocked, and the player's id less its usual `p`. `395 4` is five chips of p4 on position 117.
import { POSITIONS } from '../../rules/positions.ts';
import type { Wager } from '../../rules/settlement.ts';
import type { PlacedWager } from '../../table/state.ts';

export type StakeRow = string;

const PLACES = new Map(POSITIONS.map(({ id }, place) => [id, place.toString(36).padStart(2, '0')]));

const textOf = ({ bet, stake }: Wager): string => `${PLACES.get(bet)}${stake}`;

function read(text: string): Wager {
  return { bet: POSITIONS[Number.parseInt(text.slice(0, 2), 36)]?.id ?? '', stake: Number.parseFloat(text.slice(2)) };
}

export function rowOf(wager: PlacedWager): StakeRow {
  return `${textOf(wager)}${wager.blocked ? '*' : ''} ${wager.player.replace(/^p/, '')}`;
}

export function wagerOf(row: StakeRow): PlacedWager {
  const [text = '', id = ''] = row.split(' ');
  return { player: /^\d/.test(id) ? `p${id}` : id, ...read(text), blocked: text.endsWith('*') };
}

/** Several wagers of one player, who is not named. */
export const listOf = (wagers: readonly Wager[]): string => wagers.map(textOf).join(' ');

export const wagersOf = (list: string): Wager[] => (list === '' ? [] : list.split(' ').map(read));
