// The one place that chooses what each kind of screen is sent.
import { isHall, playerOf } from '../../table/queries.ts';
import type { Player, Table } from '../../table/state.ts';
import type { Status } from '../frames.ts';
import { hallParts } from './hall-parts.ts';
import { memo, sameList } from './memo.ts';
import { ownPart } from './own-part.ts';
import type { Own, Projection } from './parts.ts';
import type { Screen } from './screens.ts';
import { sharedParts } from './shared-parts.ts';

export interface Viewer {
  readonly screen: Screen;
  /** Those whose tokens it holds. */
  readonly members: readonly string[];
}

export type Project = (table: Table, status: Status) => Projection;

/** A member's place among the players, which lasts for a scene, and the player that was last read there. */
interface Held {
  readonly place: number;
  player?: Player;
}

const playerAt = ({ players }: Table, place: number): Player | undefined => (place < 0 ? undefined : players[place]);

function hasMoved(held: readonly Held[], table: Table): boolean {
  for (const { place, player } of held) if (playerAt(table, place) !== player) return true;
  return false;
}

/**
 * For one table. A part is the same object for every screen that shows it, and from one call to the next for as long
 * as what it is made of has not changed: so it is worked out once, and encoded once.
 */
export function projector(): (viewer: Viewer) => Project {
  const shared = sharedParts();
  const hallPartsOf = hallParts();

  return ({ screen, members }) => {
    const [me = ''] = members;
    const isPhone = screen === 'phone';
    const racks = members.map((member) => ownPart(member, shared));
    const owns = sameList<Own>();
    // A player's phone leaves the others' advances to its ranking.
    const ownNews = memo((news: Table['news']) => news.filter((each) => !('chips' in each) || each.player === me));

    let scene = 0;
    let held: Held[] = [];
    let seesTapis = false;
    let seesStakes = false;
    let seesOneTable = false;
    let own: readonly Own[] = [];
    let last: Projection | undefined;

    function readScene(table: Table): void {
      seesTapis = !isPhone || (!playerOf(table, me) && shared.gallery.byId(table).has(me));
      // In the last three, a player's phone says whether a bet would reach the lead, which depends on the others' stakes.
      // In a hall they are too many.
      seesStakes = seesTapis || (table.drawsLeft !== null && !table.draw && members.length > 0 && !isHall(table));
      seesOneTable = isHall(table) && !seesTapis && members.length <= 1 && !table.settings.stand;
      held = members.map((member) => ({ place: table.players.findIndex(({ id }) => id === member) }));
    }

    function readRacks(table: Table): void {
      for (const each of held) each.player = playerAt(table, each.place);
      own = owns(racks.map((rack, index) => rack(table, held[index]?.player, !seesStakes)));
    }

    return (table, status) => {
      const now = shared.scene(table, status);
      if (now !== scene) readScene(table);
      if (now !== scene || hasMoved(held, table)) readRacks(table);
      else if (last && !seesStakes) return last;
      scene = now;
      const seats = shared.seats(table);
      const inHall = seesOneTable ? hallPartsOf(table, seats, held[0]?.player?.table ?? 0) : undefined;
      const ranksLeavers = isHall(table) ? !inHall : table.settings.stand && table.phase === 'finished';
      last = [
        shared.game(table, status),
        inHall?.seats ?? seats,
        seesStakes ? shared.stakes(table) : null,
        own,
        seesStakes ? shared.aftermath(table) : null,
        seesStakes ? null : (inHall?.summary ?? shared.summary(table)),
        screen === 'desk' ? table.gallery : shared.gallery.best(table),
        seesTapis ? table.news : ownNews(table.news),
        isPhone ? null : shared.room(table, status),
        screen === 'desk' ? shared.books(table) : null,
        inHall?.hall ?? null,
        isPhone && ranksLeavers ? table.departed : null,
      ];
      return last;
    };
  };
}
