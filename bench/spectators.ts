// The spectators of one of our tables. In each draw, each guesses once and reacts once, at moments of their own.

import { randomUUID } from 'node:crypto';
import type { TakenPlace } from '../src/protocol/answers.ts';
import { REACTIONS } from '../src/protocol/frames.ts';
import { post } from './clients/our-api.ts';
import { OurScreen } from './clients/our-screen.ts';
import type { Count, Order } from './gallery.ts';
import { inTurns } from './schedule.ts';
import { sum } from './statistics.ts';
import { seededMoments } from './workloads.ts';

const AT_ONCE = 25;

const [port = '', code = '', size, firstRound, bettingMs] = process.argv.slice(2);
const count: Count = { bytes: 0, guesses: 0, reactions: 0, refusals: [] };
const moment = seededMoments(0);

interface Spectator {
  readonly screen: OurScreen;
  guess(round: number): Promise<void>;
  react(): void;
}

async function arrive(index: number): Promise<Spectator> {
  const { token } = await post<TakenPlace>(Number(port), `/${code}/spectators`, { secret: randomUUID() });
  const screen = await OurScreen.open(Number(port), code, { tokens: [token], watching: true, screen: 'phone' });
  return {
    screen,
    async guess(round) {
      const refusal = await screen.command({ type: 'guess', round, colour: moment(2) < 1 ? 'rouge' : 'noir' }, token);
      if (refusal) count.refusals.push(refusal);
      else count.guesses += 1;
    },
    react() {
      screen.send({ type: 'react', reaction: REACTIONS[index % REACTIONS.length] ?? 'bravo' });
      count.reactions += 1;
    },
  };
}

process.on('disconnect', () => process.exit());
const spectators = await inTurns(Number(size), AT_ONCE, arrive);
// So that the first measured draw follows one with guesses, as any other would.
await Promise.all(spectators.map(({ guess }) => guess(Number(firstRound))));

process.on('message', (order: Order) => {
  if (order.type === 'count') process.send?.({ ...count, bytes: sum(spectators.map(({ screen }) => screen.meter())) });
  else {
    for (const { guess, react } of spectators) {
      setTimeout(guess, moment(Number(bettingMs)), order.round);
      setTimeout(react, moment(Number(bettingMs)));
    }
  }
});
process.send?.('watching');
