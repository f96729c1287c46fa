import type { Greeting } from '../../src/protocol/frames.ts';
import { croupierOf, observerOf, type SystemClient } from '../game.ts';
import { openTable, type SeatedTable } from './our-api.ts';
import { OurScreen, type Protocol } from './our-screen.ts';

/** It sits at the `stored` tables, and opens new ones when there are none. */
export function ourClient(protocol: Protocol, stored: readonly SeatedTable[] = []): SystemClient {
  return async (port, table, seating, onSeen) => {
    const { code, round, croupierToken, seats } = stored[table] ?? (await openTable(port, seating.players));
    const players = seats.map(({ playerId }) => playerId);
    const observer = protocol.observer(players, onSeen);
    const greetings = seats.map(
      ({ token }): Greeting => ({ tokens: [token], screen: seating.stage ? 'phone' : 'stage' }),
    );
    if (seating.stage) greetings.push({ tokens: [croupierToken], screen: 'stage', reactions: true });

    const screens: OurScreen[] = [];
    for (const [index, greeting] of greetings.entries()) {
      const observes = index === observerOf(seating);
      screens.push(await OurScreen.open(protocol, port, code, greeting, observes ? observer : undefined));
    }
    return {
      code,
      round,
      meters: screens.map(({ meter }) => meter),
      bet(seat, bet) {
        observer.expect?.(seat, bet);
        return (screens[seat] as OurScreen).command({ type: 'bet', ...bet }, seats[seat]?.token ?? '');
      },
      step: (step) => (screens[croupierOf(seating)] as OurScreen).command(step, croupierToken),
      close() {
        for (const screen of screens) screen.close();
      },
    };
  };
}
