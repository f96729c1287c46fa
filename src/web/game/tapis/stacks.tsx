import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { POSITIONS } from '../../../rules/positions.ts';
import { traitsOf } from '../../../rules/wheel.ts';
import { totalOf } from '../../../table/queries.ts';
import { Chip, type Owner } from '../chips/chip.tsx';
import { chipColour } from '../chips/colours.ts';
import { type ShownWager, SWEEP_MS } from '../ritual/reveal.ts';
import { ALONG, CELLS, type Cell, chipSpotsOn, type Orientation, pointStyle, spotOf } from './geometry.ts';
import { roomTotals, TOTALS_OWNERS } from './room-totals.ts';

interface Props {
  readonly orientation: Orientation;
  readonly bets: readonly ShownWager[];
  readonly owners: ReadonlyMap<string, Owner>;
  /** Whether each chip carries its owner's initials. */
  readonly signed?: boolean;
  /** One total on each position, whoever the stakes belong to. */
  readonly summed?: boolean;
}

/** How many chips show their edge under the top of a pile. */
const EDGES = 3;

/** One chip for all the stakes given: their total, in the colours of their owners. */
function Top({ bets, owners, signed }: Props): JSX.Element {
  const players = [...new Set(bets.map(({ player }) => player))].map((player) => owners.get(player));
  const stake = { amount: totalOf(bets), blocked: bets.some(({ blocked }) => blocked) };
  if (players.length === 1)
    return <Chip {...stake} seat={players[0]?.seat} sign={signed ? players[0]?.initials : undefined} />;
  const share = 100 / players.length;
  const slices = players.map((owner, index) => `${chipColour(owner?.seat)} ${index * share}% ${(index + 1) * share}%`);
  return <Chip {...stake} sign={`×${players.length}`} rim={`conic-gradient(${slices.join()})`} />;
}

function edgesOf({ bets, owners }: Props): string {
  const edge = ({ player }: ShownWager, index: number): string =>
    `0 ${0.1 * (index + 1)}em 0 -1px ${chipColour(owners.get(player)?.seat)}, 0 ${0.1 * (index + 1)}em #000`;
  return bets.length > 1 ? bets.slice(0, EDGES).map(edge).join() : '';
}

/** The chips on one position. Only those that arrive while the tapis is `watched` are seen being set down. */
function stacksOn(bet: string, props: Props, watched: boolean): JSX.Element[] {
  const { orientation, owners } = props;
  const stands = chipSpotsOn(bet, props.bets.length, orientation);
  return stands.map((stand, index) => {
    const bets = stands.length === 1 ? props.bets : props.bets.slice(index, index + 1);
    // A pile stays as long as any of it does.
    const top = bets.find(isUnconfirmed) ?? bets.find((row) => !isLosing(row)) ?? bets[0];
    const { player = '' } = top ?? {};
    const isLeaving = bets.every(({ look }) => look === 'leaving');
    const look = top && isUnconfirmed(top) ? `pending${isLeaving ? ' leaving' : ''}` : top?.look;
    // Not while pending: starting an animation would delay the frame that answers the tap.
    const isNew = watched && look === undefined;
    return (
      <div
        key={`${bet} ${index}`}
        class={`stack ${look ?? ''}${bets.length > 1 ? ' pile' : ''}${isNew ? ' new' : ''}${top?.dot ? ' dot' : ''}`}
        data-on={bet}
        data-seat={owners.get(player)?.seat}
        style={{ ...pointStyle(stand, orientation), boxShadow: edgesOf({ ...props, bets }) }}
      >
        <Top {...props} bets={bets} />
      </div>
    );
  });
}

/** The boxes whose name a chip hides. */
const NAMED = CELLS.filter(({ dv }) => dv === 1);

/** Each hidden name again, small, beside its chip and above every other. */
function Tags({ cells, orientation }: { cells: readonly Cell[]; orientation: Orientation }): JSX.Element {
  return useMemo(
    () => (
      <div class="tags">
        {cells.map(({ id }) => (
          <span
            key={id}
            class={Number(id) ? traitsOf(Number(id))?.colour : undefined}
            style={pointStyle(spotOf(id), orientation)}
          >
            {id}
          </span>
        ))}
      </div>
    ),
    [cells.map(({ id }) => id).join(), orientation],
  );
}

/** The distances from the zero at which chips stand. */
const BANDS = [...new Set(POSITIONS.map(({ id }) => spotOf(id).v))].sort((a, b) => a - b);

const isUnconfirmed = ({ look }: ShownWager): boolean => look === 'pending' || look === 'leaving';
const isLosing = ({ look }: ShownWager): boolean => look === 'lost' || look === 'raked';
const isInPlay = ({ look, blocked }: ShownWager): boolean => !blocked && look !== 'won' && look !== 'paid';

interface Drawn {
  readonly rows: readonly ShownWager[];
  readonly stacks: JSX.Element[];
}

function looksSame(a: ShownWager, b: ShownWager | undefined): boolean {
  return (
    a.player === b?.player && a.stake === b.stake && a.blocked === b.blocked && a.look === b.look && a.dot === b.dot
  );
}

export function Stacks(props: Props): JSX.Element {
  const { orientation, bets, signed, summed } = props;
  const owners = summed ? TOTALS_OWNERS : props.owners;
  // Preact skips an element that it has already drawn, so a bet redraws one position and not three hundred chips.
  const drawn = useMemo(() => new Map<string, Drawn>(), [orientation, owners, signed]);
  const watched = useRef(false);
  const stakes = new Map<string, ShownWager[]>();
  for (const row of bets) stakes.set(row.bet, [...(stakes.get(row.bet) ?? []), row]);
  const byPosition = summed ? roomTotals(stakes) : stakes;

  function draw(bet: string, rows: ShownWager[]): JSX.Element[] {
    const last = drawn.get(bet);
    if (last?.rows.length === rows.length && rows.every((row, index) => looksSame(row, last.rows[index])))
      return last.stacks;
    const stacks = stacksOn(bet, { ...props, owners, bets: rows }, watched.current);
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
    <div class={summed ? 'stacks summed' : 'stacks'} aria-hidden="true" style={{ '--sweep': `${SWEEP_MS}ms` }}>
      {[...bands]
        .filter(([, stacks]) => stacks.length > 0)
        .map(([v, stacks]) => (
          <div key={v} class="band" data-look={loss} style={{ '--along': v / ALONG }}>
            {stacks}
          </div>
        ))}
      {staying}
      <Tags
        key="tags"
        cells={NAMED.filter(({ id }) => byPosition.get(id)?.some(({ look }) => look !== 'raked'))}
        orientation={orientation}
      />
      {loss === 'raked' && <div key="rake" class="rake" />}
    </div>
  );
}
