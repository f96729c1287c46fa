// How long a bet waits for its answer in a full hall, on the real clock and over a slow link.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { httpClient } from '../../src/server/testing/http-client.ts';
import { MAX_IN_HALL } from '../../src/table/settings.ts';
import { type Percentiles, percentiles } from '../statistics.ts';
import { BETS, checkAnswered, seatParty } from './guests.ts';

export const ROUND_TRIP_MS = 200;
const BETTING_MS = 20_000;
const DRAWS = 2;

function relayLate(from: Socket, to: Socket): void {
  from.on('data', (data) => setTimeout(() => to.write(data), ROUND_TRIP_MS / 2));
  from.on('error', () => {}).on('close', () => setTimeout(() => to.destroy(), ROUND_TRIP_MS));
}

export async function measureDelay(port: number): Promise<Percentiles> {
  const link = createServer({ noDelay: true }, (phone) => {
    const server = connect({ port, host: '127.0.0.1', noDelay: true });
    relayLate(phone, server);
    relayLate(server, phone);
  });
  await once(link.listen(0, '127.0.0.1').unref(), 'listening');
  const client = httpClient(`http://127.0.0.1:${(link.address() as AddressInfo).port}`);
  const { table, guests } = await seatParty(client, MAX_IN_HALL, { wheel: 'real', croupier: 'human' });
  for (let round = 1; round <= DRAWS; round += 1) {
    await table.croupier('open');
    for (const guest of guests) {
      for (const bet of BETS)
        setTimeout(() => guest.command({ type: 'bet', round, bet, stake: 1 }), Math.random() * BETTING_MS);
    }
    await sleep(BETTING_MS + 100);
    await checkAnswered(guests);
    await table.croupier('launch', 'close', { type: 'result', number: round });
  }
  return percentiles(guests.flatMap(({ answeredInMs }) => answeredInMs));
}
