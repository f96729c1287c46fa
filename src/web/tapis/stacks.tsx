import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { POSITIONS, positionOf } from '../../rules/positions.ts';
import { totalOf } from '../../table/queries.ts';
import type { PlacedWager } from '../../table/state.ts';
import { Chip, type Owner } from '../ui/chip.tsx';
import { chipColour } from '../ui/chip-colours.ts';
import { ALONG, type Orientation, spotOf } from './geometry.ts';
import { pointStyle } from './placement.ts';
import { SWEEP_MS } from './rake.ts';

/** A stake as it is drawn. */
export interface ShownWager extends PlacedWager {
  readonly look?: 'pending' | 'won' | 'lost' | 'raked' | 'paid';
}

interface Props {
  readonly orientation: Orientation;
  readonly bets: readonly ShownWager[];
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
  return [centred * 0.25, centred * 0.85];
}

function Pile({ bets, owners }: { bets: readonly ShownWager[]; owners: Props['owners'] }): JSX.Element {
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

/** The chips on one position. Only those that arrive while the tapis is `watched` are seen being set down. */
function stacksOn(bet: string, { orientation, bets, owners, signed }: Props, watched: boolean): JSX.Element[] {
  const spot = spotOf(bet);
  const piled = bets.length > roomOn(bet, orientation);

  function stand(key: string, { look }: ShownWager, at: [number, number], chip: JSX.Element): JSX.Element {
    const style = { ...pointStyle(spot, orientation), '--dx': at[0], '--dy': at[1] };
    // Not while pending: starting an animation would delay the frame that answers the tap.
    const isNew = watched && look === undefined;
    return (
      <div
        key={key}
        class={`stack ${look ?? ''}${piled ? ' pile' : ''}${isNew ? ' new' : ''}`}
        data-on={bet}
        style={style}
      >
        {chip}
      </div>
    );
  }

  if (bets[0] && piled)
    return [stand(bet, bets[0], offset(bet, 0, 1, orientation), <Pile bets={bets} owners={owners} />)];
  return bets.map((row, index) => {
    const owner = owners.get(row.player);
    const sign = signed ? owner?.initials : undefined;
    const chip = <Chip seat={owner?.seat} amount={row.stake} sign={sign} blocked={row.blocked} />;
    return stand(`${bet} ${row.player} ${row.blocked}`, row, offset(bet, index, bets.length, orientation), chip);
  });
}

/** The distances from the zero at which chips stand. */
const BANDS = [...new Set(POSITIONS.map(({ id }) => spotOf(id).v))].sort((a, b) => a - b);

const isLosing = ({ look }: ShownWager): boolean => look === 'lost' || look === 'raked';
const isInPlay = ({ look, blocked }: ShownWager): boolean => !blocked && look !== 'won' && look !== 'paid';

interface Drawn {
  readonly rows: readonly ShownWager[];
  readonly stacks: JSX.Element[];
}

function looksSame(a: ShownWager, b: ShownWager | undefined): boolean {
  return a.player === b?.player && a.stake === b.stake && a.blocked === b.blocked && a.look === b.look;
}

export function Stacks(props: Props): JSX.Element {
  const { orientation, bets, owners, signed } = props;
  // Preact skips an element that it has already drawn, so a bet redraws one position and not three hundred chips.
  const drawn = useMemo(() => new Map<string, Drawn>(), [orientation, owners, signed]);
  const watched = useRef(false);
  const byPosition = new Map<string, ShownWager[]>();
  for (const row of bets) byPosition.set(row.bet, [...(byPosition.get(row.bet) ?? []), row]);

  function draw(bet: string, rows: ShownWager[]): JSX.Element[] {
    const last = drawn.get(bet);
    if (last?.rows.length === rows.length && rows.every((row, index) => looksSame(row, last.rows[index])))
      return last.stacks;
    const stacks = stacksOn(bet, { ...props, bets: rows }, watched.current);
    drawn.set(bet, { rows, stacks });
    return stacks;
  }

  // Chips that the rake reaches together stand in one band, which fades and moves as a whole. Those that outlast
  // the rake step out of it. The order never changes, since moving an element lays it out again.
  const loss = bets.find(isLosing)?.look;
  const bands = new Map(BANDS.map((v): [number, JSX.Element[]] => [v, []]));
  const staying: JSX.Element[] = [];
  for (const { id } of POSITIONS) {
    const rows = byPosition.get(id);
    if (!rows) continue;
    if (!rows.every(loss ? isLosing : isInPlay)) staying.push(...draw(id, rows));
    else bands.get(spotOf(id).v)?.push(...draw(id, loss ? rows.map((row) => ({ ...row, look: undefined })) : rows));
  }
  watched.current = true;

  return (
    <div class="stacks" aria-hidden="true" style={{ '--sweep': `${SWEEP_MS}ms` }}>
      {[...bands]
        .filter(([, stacks]) => stacks.length > 0)
        .map(([v, stacks]) => (
          <div key={v} class="band" data-look={loss} style={{ '--along': v / ALONG }}>
            {stacks}
          </div>
        ))}
      {staying}
      {loss === 'raked' && <div key="rake" class="rake" />}
    </div>
  );
}
