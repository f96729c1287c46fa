import type { Room } from '@colyseus/sdk';
import type { WebSocket } from 'ws';
import { type Answer, CHIPS, croupierOf, observerOf, type SystemClient, screensOf } from '../game.ts';
import { Answers } from './answers.ts';
import { AwaitedBets } from './awaited-bets.ts';
import { meterOf } from './meter.ts';

// The SDK would take Node's own WebSocket where there is one. Every other system is driven through `ws`.
Reflect.deleteProperty(globalThis, 'WebSocket');
const { Client } = await import('@colyseus/sdk');

interface State {
  readonly round: number;
  readonly players: readonly { readonly stakes?: Map<string, number> }[];
}

const socketOf = ({ connection }: Room): WebSocket => (connection.transport as unknown as { ws: WebSocket }).ws;

export const colyseusClient: SystemClient = async (port, _table, seating, onSeen) => {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const answers = new Answers();
  const awaited = new AwaitedBets(onSeen);
  const rooms: Room[] = [];
  let lastId = 0;

  function look({ round, players }: State): void {
    awaited.look(round, (seat, bet) => players[seat]?.stakes?.get(bet));
  }

  function send(screen: number, type: string, body: object): Promise<Answer> {
    lastId += 1;
    rooms[screen]?.send(type, { ...body, id: lastId });
    return answers.expect(lastId);
  }

  for (let screen = 0; screen < screensOf(seating); screen += 1) {
    const options = { chips: screen < seating.players ? CHIPS : undefined, croupier: screen === croupierOf(seating) };
    const room = await (rooms[0]
      ? client.joinById(rooms[0].roomId, options)
      : client.create(seating.stage ? 'party' : 'every-bet', options));
    room.reconnection.enabled = false;
    room.onMessage('ack', ({ id, error }: { id: number; error?: string }) => answers.give(id, error));
    if (screen === observerOf(seating)) room.onStateChange(look);
    else room.serializer.patch = (): void => {};
    rooms.push(room);
  }
  return {
    code: rooms[0]?.roomId ?? '',
    round: 0,
    meters: rooms.map(socketOf).map(meterOf),
    bet(seat, bet) {
      awaited.add(seat, bet);
      return send(seat, 'bet', bet);
    },
    step: (step) => send(croupierOf(seating), 'step', step),
    close() {
      for (const room of rooms) void room.leave();
    },
  };
};
