// The one place that chooses what each kind of screen is sent.
import type { Player, Table } from '../../table/state.ts';
import type { Status } from '../frames.ts';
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

/**
 * For one table. A part is the same object for every screen that shows it, and from one call to the next for as long
 * as what it is made of has not changed: so it is worked out once, and encoded once.
 */
export function projector(): (viewer: Viewer) => Project {
  const shared = sharedParts();

  return ({ screen, members }) => {
    const [me = ''] = members;
    const isPhone = screen === 'phone';
    const racks = members.map((member) => ownPart(member, shared));
    const owns = sameList<Own>();
    // A player's phone leaves the others' advances to its ranking.
    const ownNews = memo((news: Table['news']) => news.filter((each) => !('chips' in each) || each.player === me));

    let scene = 0;
    /** Where the members are among the players, in that scene. */
    let places: number[] = [];
    let seesTapis = false;
    /** The members as they were when `own` was worked out. */
    let players: (Player | undefined)[] = [];
    let own: readonly Own[] = [];
    let last: Projection | undefined;

    return (table, status) => {
      const now = shared.scene(table, status);
      const isNewScene = now !== scene;
      if (isNewScene) {
        scene = now;
        places = members.map((member) => table.players.findIndex(({ id }) => id === member));
        seesTapis = !isPhone || (places[0] === -1 && shared.gallery.byId(table).has(me));
      }
      // In the last three, a player's phone says whether a bet would reach the lead, which depends on the others' stakes.
      const seesStakes = seesTapis || (table.drawsLeft !== null && !table.draw && members.length > 0);
      if (isNewScene || places.some((place, index) => place >= 0 && table.players[place] !== players[index])) {
        players = places.map((place) => (place < 0 ? undefined : table.players[place]));
        own = owns(racks.map((rack, index) => rack(table, players[index], !seesStakes)));
      } else if (last && !seesStakes) return last;
      last = [
        shared.game(table, status),
        shared.seats(table),
        seesStakes ? shared.stakes(table) : null,
        own,
        seesStakes ? shared.aftermath(table) : null,
        seesStakes ? null : shared.summary(table),
        screen === 'desk' ? table.gallery : shared.gallery.best(table),
        seesTapis ? table.news : ownNews(table.news),
        isPhone ? null : shared.room(table, status),
        screen === 'desk' ? shared.books(table) : null,
      ];
      return last;
    };
  };
}
