import type { Wager } from '../../rules/settlement.ts';
import { NO_TABLE } from '../../table/evolve.ts';
import type { Draw, Player, Spectator, Table } from '../../table/state.ts';
import { mapChanged, memo } from './memo.ts';
import type { Own } from './parts.ts';
import { aftermathOf, type SharedParts, stakesShown } from './shared-parts.ts';
import { listOf, rowOf } from './stake-rows.ts';

type Chips = Pick<Own, 'rack' | 'stakes' | 'aftermath'>;

const NO_CHIPS: Chips = { rack: null, stakes: [], aftermath: null };

function theirs<Row extends { readonly player: string }>(rows: readonly Row[] | undefined, id: string): Row[] {
  return rows?.filter(({ player }) => player === id) ?? [];
}

/** For one player. A bet adds a placing, and leaves the other rows as they were. */
function rackPart(): (player: Player) => Own['rack'] {
  const placingRows = mapChanged<readonly Wager[], string>();
  const previousRows = memo(listOf);
  return ({ placings, previous, previousNet, autoAdvances, ready }) => ({
    placings: placingRows(placings, listOf),
    previous: previousRows(previous),
    previousNet,
    autoAdvances,
    ready,
  });
}

function chipsOf(table: Table, id: string, rack: Own['rack'], withStakes: boolean): Chips {
  if (!withStakes) return { rack, stakes: NO_CHIPS.stakes, aftermath: null };
  const { draw, bets, choices } = table;
  return {
    rack,
    stakes: theirs(stakesShown(table), id).map(rowOf),
    aftermath: draw && aftermathOf({ halvings: theirs(draw.halvings, id) }, theirs(bets, id), theirs(choices, id)),
  };
}

/** What is sent about one member, to the screen that holds their token. It may have their stakes already, among everybody's. */
export function ownPart(
  id: string,
  shared: SharedParts,
): (table: Table, player: Player | undefined, withStakes: boolean) => Own {
  /** Only while `chips` is worked out: an old table that each screen held on to would fill the memory. */
  let table: Table = NO_TABLE;
  const rackOf = rackPart();
  // Not on `bets`, which everybody changes: a player's stakes never change without their chips.
  const chips = memo(
    (player: Player | undefined, withStakes: boolean, _draw: Draw | null, _choices: Table['choices']) =>
      player ? chipsOf(table, id, rackOf(player), withStakes) : NO_CHIPS,
  );
  const previous = memo((draw: Draw | null) => ({
    previousStakes: theirs(draw?.stakes, id).map(rowOf),
    previousHalvings: theirs(draw?.halvings, id),
  }));
  const departed = memo((leavers: Table['departed']) => leavers.find((each) => each.id === id) ?? null);
  const totalsOf = memo(
    (placeInQueue: number, asksFor: string | null, before: number, after: number): Own['totals'] => ({
      placeInQueue,
      asksFor,
      rankInGallery: [before, after],
    }),
  );
  const own = memo(
    (
      { rack, stakes, aftermath }: Chips,
      { previousStakes, previousHalvings }: ReturnType<typeof previous>,
      left: Player | null,
      spectator: Spectator | null,
      totals: Own['totals'],
    ): Own => ({ id, rack, stakes, aftermath, previousStakes, previousHalvings, departed: left, spectator, totals }),
  );

  return (now, player, withStakes) => {
    table = now;
    const spectator = shared.gallery.byId(now).get(id) ?? null;
    const [before, after] = spectator ? shared.gallery.ranksOf(now, spectator) : [0, 0];
    const held = chips(player, withStakes, now.draw, now.choices);
    table = NO_TABLE;
    const asksFor = shared.gallery.asks(now).find((ask) => ask.spectator === id)?.name ?? null;
    const totals = totalsOf(shared.gallery.placeInQueue(now, id), asksFor, before, after);
    return own(held, previous(now.previousDraw), departed(now.departed), spectator, totals);
  };
}
