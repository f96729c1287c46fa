import type { Greeting, Update } from '../../src/protocol/frames.ts';
import { patched } from '../../src/protocol/patch.ts';
import type { StageView } from '../../src/protocol/views/host-views.ts';
import { croupierOf, observerOf, type SystemClient } from '../game.ts';
import { AwaitedBets } from './awaited-bets.ts';
import { openTable, type SeatedTable } from './our-api.ts';
import { OurScreen } from './our-screen.ts';

/** It sits at the `stored` tables, and opens new ones when there are none. */
export function ourClient(stored: readonly SeatedTable[] = []): SystemClient {
  return async (port, table, seating, onSeen) => {
    const { code, round, croupierToken, seats } = stored[table] ?? (await openTable(port, seating.players));
    const players = seats.map(({ playerId }) => playerId);
    const awaited = new AwaitedBets(onSeen);
    let view: StageView | undefined;
    function observe(update: Update): void {
      view = patched(view, update.view);
      const { round: shown, bets } = view;
      awaited.look(
        shown,
        (seat, bet) => bets.findLast((row) => row.bet === bet && row.player === players[seat])?.stake,
      );
    }
    const greetings = seats.map(
      ({ token }): Greeting => ({ tokens: [token], screen: seating.stage ? 'phone' : 'stage' }),
    );
    if (seating.stage) greetings.push({ tokens: [croupierToken], screen: 'stage', reactions: true });

    const screens: OurScreen[] = [];
    for (const [index, greeting] of greetings.entries()) {
      const observes = index === observerOf(seating);
      screens.push(await OurScreen.open(port, code, greeting, observes ? observe : undefined));
    }
    return {
      code,
      round,
      meters: screens.map(({ meter }) => meter),
      bet(seat, bet) {
        awaited.add(seat, bet);
        return (screens[seat] as OurScreen).command({ type: 'bet', ...bet }, seats[seat]?.token ?? '');
      },
      step: (step) => (screens[croupierOf(seating)] as OurScreen).command(step, croupierToken),
      close() {
        for (const screen of screens) screen.close();
      },
    };
  };
}
