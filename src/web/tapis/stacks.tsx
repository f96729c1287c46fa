import type { JSX } from 'preact';
import { positionOf } from '../../rules/positions.ts';
import { totalOf } from '../../table/queries.ts';
import type { Bet } from '../../table/state.ts';
import { Chip, chipColour, type Owner } from '../parts/chip.tsx';
import { ALONG, type Orientation, spotOf } from './geometry.ts';
import { pointStyle } from './placement.ts';

/** A stake as it is drawn. */
export interface ShownBet extends Bet {
  readonly look?: 'pending' | 'won' | 'lost' | 'raked' | 'paid';
}

interface Props {
  readonly orientation: Orientation;
  readonly bets: readonly ShownBet[];
  readonly owners: ReadonlyMap<string, Owner>;
  /** Whether each chip carries its owner's initials. */
  readonly signed?: boolean;
}

/** How many chips stand side by side on a position before they become one pile. */
function roomOn(bet: string, orientation: Orientation): number {
  const { kind } = positionOf(bet);
  if (orientation === 'upright') return 2;
  if (kind === 'chance-simple') return 8;
  return bet === '0' ? 4 : kind === 'douzaine' ? 3 : 2;
}

/** From the spot, in chips. Even chances fill from their ends, so that their name is covered last. */
function offset(bet: string, index: number, count: number, orientation: Orientation): [number, number] {
  const { kind } = positionOf(bet);
  const centred = index - (count - 1) / 2;
  if (orientation === 'upright') return kind === 'chance-simple' ? [0, 1.35 - 2.7 * index] : [centred * 0.8, 0];
  if (kind === 'chance-simple') {
    const side = index % 2 === 0 ? -1 : 1;
    const row = count <= 2 ? 0 : Math.floor(index / 2) % 2 === 0 ? -0.46 : 0.46;
    return [side * (2.3 - 0.92 * Math.floor(index / 4)), row];
  }
  if (bet === '0') return [0, (index % 2 === 0 ? 1 : -1) * (1 + Math.floor(index / 2))];
  // A lone chip stands low in its box, and leaves the number readable.
  return count === 1 && !bet.includes('-') ? [0, 0.72] : [centred * 0.25, centred * 0.85];
}

function Pile({ bets, owners }: { bets: readonly ShownBet[]; owners: Props['owners'] }): JSX.Element {
  const share = 100 / bets.length;
  const slices = bets.map(
    ({ player }, index) => `${chipColour(owners.get(player)?.seat)} ${index * share}% ${(index + 1) * share}%`,
  );
  return (
    <Chip amount={totalOf(bets)} blocked={bets.some(({ blocked }) => blocked)} rim={`conic-gradient(${slices.join()})`}>
      <span class="crowd">×{new Set(bets.map(({ player }) => player)).size}</span>
    </Chip>
  );
}

export function Stacks({ orientation, bets, owners, signed }: Props): JSX.Element {
  const byPosition = new Map<string, ShownBet[]>();
  for (const row of bets) byPosition.set(row.bet, [...(byPosition.get(row.bet) ?? []), row]);

  function stand(
    key: string,
    { bet, look = undefined }: ShownBet,
    at: [number, number],
    chip: JSX.Element,
  ): JSX.Element {
    const spot = spotOf(bet);
    const style = { ...pointStyle(spot, orientation), '--dx': at[0], '--dy': at[1], '--along': spot.v / ALONG };
    return (
      <div key={key} class={`stack ${look ?? ''}`} data-on={bet} style={style}>
        {chip}
      </div>
    );
  }

  return (
    <div class="stacks" aria-hidden="true">
      {[...byPosition].flatMap(([bet, rows]) => {
        if (rows[0] && rows.length > roomOn(bet, orientation))
          return stand(bet, rows[0], offset(bet, 0, 1, orientation), <Pile bets={rows} owners={owners} />);
        return rows.map((row, index) => {
          const owner = owners.get(row.player);
          const sign = signed ? owner?.initials : undefined;
          const chip = <Chip seat={owner?.seat} amount={row.stake} sign={sign} blocked={row.blocked} />;
          return stand(`${bet} ${row.player} ${row.blocked}`, row, offset(bet, index, rows.length, orientation), chip);
        });
      })}
      {bets.some(({ look }) => look === 'raked') && <div key="rake" class="rake" />}
    </div>
  );
}
