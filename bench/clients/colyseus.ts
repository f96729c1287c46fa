import { Client, type Room } from 'colyseus.js';
import { type Answer, CHIPS, OBSERVER, type PlacedWager, SEATS, type SystemClient } from '../game.ts';
import { Answers } from './answers.ts';

interface State {
  readonly round: number;
  readonly stakes: Map<string, number>;
}

/** A patch carries totals, so a bet is seen once its position holds `total`. */
interface Awaited extends PlacedWager {
  readonly seat: number;
  readonly key: string;
  readonly total: number;
}

const clientOf = (port: number): Client => new Client(`ws://127.0.0.1:${port}`);

function ignorePatches(room: Room): void {
  room.serializer.patch = (): void => {};
}

export const colyseusClient: SystemClient = {
  async seat(port, _table, onSeen) {
    const client = clientOf(port);
    const first = await client.create<State>('table', { chips: CHIPS });
    const rooms = [first];
    while (rooms.length < SEATS) rooms.push(await client.joinById<State>(first.roomId, { chips: CHIPS }));

    const answers = new Answers();
    const totals = new Map<string, number>();
    let awaited: Awaited[] = [];
    let lastId = 0;

    function look(state: State): void {
      awaited = awaited.filter(({ round, seat, bet, key, total }) => {
        const isShown = round === state.round && (state.stakes.get(key) ?? 0) >= total;
        if (isShown) onSeen(seat, bet);
        return !isShown && round >= state.round;
      });
    }

    function send(seat: number, type: string, body: object): Promise<Answer> {
      lastId += 1;
      rooms[seat]?.send(type, { ...body, id: lastId });
      return answers.expect(lastId);
    }

    for (const [seat, room] of rooms.entries()) {
      room.onMessage('ack', ({ id, error }: { id: number; error?: string }) => answers.give(id, error));
      if (seat === OBSERVER) room.onStateChange(look);
      else ignorePatches(room);
    }
    return {
      code: first.roomId,
      round: 0,
      bet(seat, bet) {
        const key = `${seat}:${bet.bet}`;
        const total = (totals.get(key) ?? 0) + bet.stake;
        totals.set(key, total);
        awaited.push({ ...bet, seat, key, total });
        return send(seat, 'bet', bet);
      },
      step(step) {
        if (step.type === 'result') totals.clear();
        return send(0, 'step', step);
      },
      close() {
        for (const room of rooms) void room.leave();
      },
    };
  },
  async watch(port, code) {
    ignorePatches(await clientOf(port).joinById(code));
  },
};
