// The smallest equivalent on Colyseus: a schema state, patched at the default rate, nothing saved.
import { Room, Server } from '@colyseus/core';
import { StateView, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { place, takeStep } from './rules.js';

/**
 * Views cost CPU, so a table where everybody sees every stake has none.
 * @param {boolean} filtered @returns {typeof Room}
 */
function roomClass(filtered) {
  const stakes = filtered ? t.map('number').view() : t.map('number');
  const Player = schema({ chips: t.number(), stakes }, 'Player');
  const Table = schema({ phase: t.string(), round: t.number(), number: t.number(), players: t.array(Player) }, 'Table');

  return class extends Room {
    /** @returns {void} */
    onCreate() {
      this.state = new Table({ phase: 'lobby', round: 0 });

      this.onMessage('bet', (client, placing) => {
        const { id } = placing;
        const error = place(this.state, client.userData.player, placing);
        client.send('ack', error ? { id, error } : { id });
      });

      this.onMessage('step', (client, step) => {
        if (!client.userData.croupier) return client.send('ack', { id: step.id, error: 'forbidden' });
        takeStep(this.state, step);
        client.send('ack', { id: step.id });
      });
    }

    /**
     * The stage has no chips, and joins last.
     * @param {import('@colyseus/core').Client} client @param {{ chips?: number, croupier: boolean }} options
     * @returns {void}
     */
    onJoin(client, { chips, croupier }) {
      const player = chips ? Object.assign(new Player({ chips }), { staked: 0 }) : undefined;
      client.userData = { player, croupier };
      if (player) this.state.players.push(player);
      if (!filtered) return;
      client.view = new StateView();
      for (const shown of player ? [player] : this.state.players) client.view.add(shown);
    }
  };
}

const [host, port] = process.argv.slice(2);
const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('every-bet', roomClass(false));
server.define('party', roomClass(true));
await server.listen(Number(port), host);
