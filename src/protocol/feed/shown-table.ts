// From a projection back to a table, so that a screen asks it the same questions as the rules do.
import type { RuleSetName } from '../../rules/settlement.ts';
import { stakedBy } from '../../table/queries.ts';
import { paymentsFor } from '../../table/ritual/payments.ts';
import type { Draw, DrawSummary, PlacedWager, Player, Table } from '../../table/state.ts';
import type { Status } from '../frames.ts';
import { mapChanged, memo, sameList } from './memo.ts';
import type { Aftermath, DrawHead, Own, Projection, Seat } from './parts.ts';
import { type StakeRow, wagerOf, wagersOf } from './stake-rows.ts';

const NO_RACK = { placings: [], previous: [], previousNet: 0, autoAdvances: 0 };
const NO_BOOKS = { queue: [], handedOut: 0, bank: 0, forgotten: 0, backSinceDraw: [] };
const NO_ROOM = {
  remarks: [],
  claims: {},
  connected: [],
  watching: 0,
  ready: [] as string[],
  totals: {},
  departed: undefined,
};

function playerOf(seat: Seat, staked: number, ready: boolean, own: Own | undefined): Player {
  const player = { ...seat, ...NO_RACK, chips: seat.chips - staked, ready };
  if (!own?.rack) return player;
  return { ...player, ...own.rack, placings: own.rack.placings.map(wagersOf), previous: wagersOf(own.rack.previous) };
}

function drawOf(
  head: DrawHead | null,
  stakes: readonly PlacedWager[],
  halvings: Draw['halvings'],
  rules: RuleSetName,
  summary: DrawSummary | null,
): Draw | null {
  if (!head) return null;
  return { ...head, stakes, payments: paymentsFor(stakes, head.number, rules), halvings, ...(summary && { summary }) };
}

/** What has not changed stays the same object from one call to the next, which spares a screen its work. */
export function tableReader(): (projection: Projection) => { table: Table; status: Status } {
  const [rows, blockedRows] = [sameList<StakeRow>(), sameList<StakeRow>()];
  const [wagers, blocked] = [mapChanged<StakeRow, PlacedWager>(), mapChanged<StakeRow, PlacedWager>()];
  const halvings = sameList<Aftermath['halvings'][number]>();
  const draw = memo(drawOf);
  const previousDraw = memo((head: DrawHead | null, rules: RuleSetName, own: readonly Own[]) => {
    const stakes = own.flatMap(({ previousStakes }) => previousStakes.map(wagerOf));
    const halved = own.flatMap(({ previousHalvings }) => previousHalvings);
    return drawOf(head, stakes, halved, rules, null);
  });
  const players = memo((seats: readonly Seat[], bets: Table['bets'], ready: readonly string[], own: readonly Own[]) => {
    const staked = stakedBy(bets);
    const ownOf = (id: string): Own | undefined => own.find((each) => each.id === id);
    return seats.map((seat) => playerOf(seat, staked.get(seat.id) ?? 0, ready.includes(seat.id), ownOf(seat.id)));
  });

  return ([{ firstChoice, saving, spent, games, ...game }, seats, stakes, own, aftermath, summary, ...rest]) => {
    const [gallery, news, room, books, hall, leavers] = rest;
    const { connected, watching, ready, totals, departed, ...fromRoom } = room ?? NO_ROOM;
    const zeros = (stakes ? [aftermath] : own.map((each) => each.aftermath)).flatMap((each) => each ?? []);
    const shown = wagers(rows(stakes ?? own.flatMap((each) => each.stakes)), wagerOf);
    const bets = game.draw ? blocked(blockedRows(zeros.flatMap((each) => each.blocked)), wagerOf) : shown;
    const choices = zeros.flatMap((each) => each.choices);
    const { rules } = game.settings;
    const watchers = own.flatMap(({ spectator }) => spectator ?? []);
    const table: Table = {
      ...game,
      ...fromRoom,
      ...(books ?? NO_BOOKS),
      players: players(seats, bets, ready, own),
      departed: departed ?? leavers ?? own.flatMap((each) => each.departed ?? []),
      gallery: [
        ...gallery.map((listed) => watchers.find(({ id }) => id === listed.id) ?? listed),
        ...watchers.filter(({ id }) => !gallery.some((listed) => listed.id === id)),
      ],
      bets,
      choices: choices.length === 0 && firstChoice ? [firstChoice] : choices,
      draw: draw(game.draw, shown, halvings(zeros.flatMap((each) => each.halvings)), rules, summary),
      previousDraw: previousDraw(game.previousDraw, rules, own),
      news,
      games: [],
      asks: [],
      mainGame: null,
      totals: { games, ...totals, ...own[0]?.totals, ...(hall && { hall }) },
    };
    return { table, status: { connected, watching, saving, spent } };
  };
}
