// The feed, which the product's own pages use. Patches are applied, but no table is built from them.
import { mapChanged } from '../../src/protocol/feed/memo.ts';
import { FEED_VERSION, type Projection, TIME, type Update } from '../../src/protocol/feed/parts.ts';
import { type Patch, patched } from '../../src/protocol/feed/patch.ts';
import { type StakeRow, wagerOf } from '../../src/protocol/feed/stake-rows.ts';
import type { PlacedWager } from '../../src/table/state.ts';
import { AwaitedBets } from './awaited-bets.ts';
import { isUpdate, type Protocol } from './our-screen.ts';

/** Returns the ids that the update acknowledges. */
function walk(update: Update, onPatch?: (place: number, patch: Patch) => void): string[] {
  const acknowledged: string[] = [];
  for (let at = 0; at < update.length; at += 1) {
    const place = update[at] as number | string;
    if (typeof place === 'string') acknowledged.push(place);
    else {
      at += 1;
      if (place !== TIME) onPatch?.(place, update[at] as Patch);
    }
  }
  return acknowledged;
}

export const FEED: Protocol = {
  query: '?feed',
  checkFirst(frame) {
    if (frame.type !== 'feed' || frame.version !== FEED_VERSION) throw new Error(`No feed: ${JSON.stringify(frame)}`);
  },
  acknowledgedIn: (frame) => (isUpdate(frame) ? walk(frame) : []),
  observer(players, onSeen) {
    const awaited = new AwaitedBets(onSeen);
    const wagersOf = mapChanged<StakeRow, PlacedWager>();
    const parts: unknown[] = [];
    return {
      expect: (seat, bet) => awaited.add(seat, bet),
      read(frame) {
        if (!isUpdate(frame)) return;
        walk(frame, (place, patch) => {
          parts[place] = patched(parts[place], patch);
        });
        const [game, , stakes] = parts as unknown as Projection;
        const wagers = wagersOf(stakes ?? [], wagerOf);
        awaited.look(
          game.round,
          (seat, bet) => wagers.findLast((wager) => wager.bet === bet && wager.player === players[seat])?.stake,
        );
      },
    };
  },
};
