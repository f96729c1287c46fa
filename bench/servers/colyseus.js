// The smallest equivalent on Colyseus: a schema state, patched at the default rate, nothing saved.
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { PHASE_AFTER, refusalOf, settleAndClear } from './rules.js';

const Player = schema({ chips: 'number' });
const Table = schema({
  phase: 'string',
  round: 'number',
  number: 'number',
  players: [Player],
  stakes: { map: 'number' },
});

class TableRoom extends Room {
  /** @returns {void} */
  onCreate() {
    this.state = new Table().assign({ phase: 'lobby', round: 0 });
    const table = this.state;

    this.onMessage('bet', (client, placing) => {
      const { seat } = client.userData;
      const { id, bet, stake } = placing;
      const error = refusalOf(table, table.players[seat], placing);
      if (error) return client.send('ack', { id, error });
      const key = `${seat}:${bet}`;
      table.players[seat].chips -= stake;
      table.stakes.set(key, (table.stakes.get(key) ?? 0) + stake);
      client.send('ack', { id });
    });

    this.onMessage('step', (client, { id, type, number }) => {
      if (client.userData.seat !== 0) return client.send('ack', { id, error: 'forbidden' });
      table.phase = PHASE_AFTER[type];
      if (type === 'open') table.round += 1;
      if (type === 'result') {
        table.number = number;
        settleAndClear(table.stakes, table.players, number);
      }
      client.send('ack', { id });
    });
  }

  /** @param {import('@colyseus/core').Client} client @param {{ chips?: number }} options @returns {void} */
  onJoin(client, { chips }) {
    client.userData = { seat: chips && this.state.players.length };
    if (chips) this.state.players.push(new Player().assign({ chips }));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('table', TableRoom);
await server.listen(Number(process.argv[2]), '127.0.0.1');
