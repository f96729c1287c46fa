import type { Wager } from '../../rules/settlement.ts';
import type { Draw, Player, Spectator, Table } from '../../table/state.ts';
import { memo } from './memo.ts';
import type { Own } from './parts.ts';
import { aftermathOf, type SharedParts, stakesShown } from './shared-parts.ts';
import { rowOf, type StakeRow } from './stake-rows.ts';

type Chips = Pick<Own, 'rack' | 'stakes' | 'aftermath'>;

const NO_CHIPS: Chips = { rack: null, stakes: [], aftermath: null };

function theirs<Row extends { readonly player: string }>(rows: readonly Row[] | undefined, id: string): Row[] {
  return rows?.filter(({ player }) => player === id) ?? [];
}

function chipsOf(table: Table, player: Player, withStakes: boolean): Chips {
  const { id, placings, previous, previousNet, autoAdvances, ready } = player;
  const rowsOf = (wagers: readonly Wager[]): StakeRow[] =>
    wagers.map(({ bet, stake }) => rowOf({ player: '', bet, stake, blocked: false }));
  const rack = { placings: placings.map(rowsOf), previous: rowsOf(previous), previousNet, autoAdvances, ready };
  if (!withStakes) return { ...NO_CHIPS, rack };
  const { draw, bets, choices } = table;
  return {
    rack,
    stakes: theirs(stakesShown(table), id).map(rowOf),
    aftermath: draw && aftermathOf({ halvings: theirs(draw.halvings, id) }, theirs(bets, id), theirs(choices, id)),
  };
}

/** What is sent about one member, to the screen that holds their token. It may have their stakes already, among everybody's. */
export function ownPart(id: string, shared: SharedParts): (table: Table, withStakes: boolean) => Own {
  let table: Table;
  // Not on `bets`, which everybody changes: a player's stakes never change without their chips.
  const chips = memo(
    (player: Player | undefined, withStakes: boolean, _draw: Draw | null, _choices: Table['choices']) =>
      player ? chipsOf(table, player, withStakes) : NO_CHIPS,
  );
  const previous = memo((draw: Draw | null) => ({
    previousStakes: theirs(draw?.stakes, id).map(rowOf),
    previousHalvings: theirs(draw?.halvings, id),
  }));
  const departed = memo((leavers: Table['departed']) => leavers.find((each) => each.id === id) ?? null);
  const own = memo(
    (
      held: Chips,
      last: ReturnType<typeof previous>,
      left: Player | null,
      spectator: Spectator | null,
      placeInQueue: number,
      before: number,
      after: number,
    ): Own => {
      const totals = { placeInQueue, rankInGallery: [before, after] as const };
      return { id, ...held, ...last, departed: left, spectator, totals };
    },
  );

  return (now, withStakes) => {
    table = now;
    const spectator = shared.gallery.byId(now).get(id) ?? null;
    const [before, after] = spectator ? shared.gallery.ranksOf(now, spectator) : [0, 0];
    const held = chips(shared.playersById(now).get(id), withStakes, now.draw, now.choices);
    const place = shared.gallery.placeInQueue(now, id);
    return own(held, previous(now.previousDraw), departed(now.departed), spectator, place, before, after);
  };
}
