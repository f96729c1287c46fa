// Stakes are most of the feed, so each is one short string: `p4 117 5`, with ` b` after it if it is blocked.
import { POSITIONS } from '../../rules/positions.ts';
import type { PlacedWager } from '../../table/state.ts';

export type StakeRow = string;

const PLACES = new Map(POSITIONS.map(({ id }, place) => [id, place]));

export function rowOf({ player, bet, stake, blocked }: PlacedWager): StakeRow {
  return `${player} ${PLACES.get(bet)} ${stake}${blocked ? ' b' : ''}`;
}

export function wagerOf(row: StakeRow): PlacedWager {
  const [player = '', place, stake, blocked] = row.split(' ');
  return { player, bet: POSITIONS[Number(place)]?.id ?? '', stake: Number(stake), blocked: blocked !== undefined };
}
