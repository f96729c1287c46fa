// The feed, which the product's own pages use. Patches are applied, but no table is built from them.
import { mapChanged } from '../../src/protocol/feed/memo.ts';
import { FEED_VERSION, type Projection } from '../../src/protocol/feed/parts.ts';
import { patched } from '../../src/protocol/feed/patch.ts';
import { type StakeRow, wagerOf } from '../../src/protocol/feed/stake-rows.ts';
import { ACKNOWLEDGED, patchesIn } from '../../src/protocol/feed/update.ts';
import type { PlacedWager } from '../../src/table/state.ts';
import { AwaitedBets } from './awaited-bets.ts';
import { isUpdate, type Protocol } from './our-screen.ts';

export const FEED: Protocol = {
  query: '?feed',
  checkFirst(frame) {
    if (frame.type !== 'feed' || frame.version !== FEED_VERSION) throw new Error(`No feed: ${JSON.stringify(frame)}`);
  },
  acknowledgedIn: (frame) =>
    isUpdate(frame) ? [...patchesIn(frame)].flatMap(([place, id]) => (place === ACKNOWLEDGED ? String(id) : [])) : [],
  observer(players, onSeen) {
    const awaited = new AwaitedBets(onSeen);
    const wagersOf = mapChanged<StakeRow, PlacedWager>();
    const parts: unknown[] = [];
    return {
      expect: (seat, bet) => awaited.add(seat, bet),
      read(frame) {
        if (!isUpdate(frame)) return;
        for (const [place, patch] of patchesIn(frame)) if (place >= 0) parts[place] = patched(parts[place], patch);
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
