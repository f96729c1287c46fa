import { type Backend, randomHex } from '../../../client/backend.ts';
import { secureRandom } from '../../../client/secure-random.ts';
import { systemClock } from '../../../protocol/clock.ts';
import { Session } from '../../../room/feed/session.ts';
import { House } from '../../../room/house.ts';
import { openSavedGame } from '../../../room/storage/saved-game.ts';
import type { Store } from '../../../room/storage/store.ts';

/** The server's own rooms, run in this page. */
export function houseInPage(store: Store): House {
  return new House({
    store,
    clock: systemClock,
    random: secureRandom,
    // Whoever can read this store holds the tokens already, so hashing would hide nothing.
    tokens: {
      create: () => randomHex(16),
      derive: (purpose, secret) => `${purpose.replace(/ /g, '-')}-${secret}`,
      hash: (token) => token,
    },
    report: (problem, error) => console.error(problem, error),
  });
}

export function backendInPage(house: House): Backend {
  return {
    inPage: true,
    info: async () => ({ addresses: [] }),
    open: (opening) => house.open(opening),
    reopen: (file) => openSavedGame(house.services, file),
    remove: (code, token) => house.remove(code, token),
    join: (code, arrival, token) => house.join(code, arrival, token),
    ticket: (code, member, token) => house.ticket(code, token, { member }),
    claim: (code, ticket, secret, holding) => house.claim(code, { ticket, secret, holding }),
    unpair: (code, token) => house.unpair(code, token),
    record: (code) => house.record(code),
    watch: (code, arrival) => house.watch(code, arrival),
    game: (code, number) => house.game(code, number),
    story: (code) => house.story(code),
    dial: (code) => (events) => {
      // As on a network, a channel never answers within the call that spoke to it.
      const channel = {
        send: (json: string) => queueMicrotask(() => events.onMessage(json)),
        close: () => queueMicrotask(events.onClose),
      };
      const session = new Session(house, code, channel, { feed: true });
      return { send: (json) => session.receive(json), close: () => session.end() };
    },
  };
}
