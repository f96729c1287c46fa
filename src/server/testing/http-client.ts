import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import { applyChange, NO_TABLE } from '../../table/evolve.ts';

let serial = 0;

/** The HTTP and WebSocket interface, as an outside program uses it. */
export function httpClient(origin) {
  async function call(method, path, { body = undefined, token = undefined, headers = {} } = {}) {
    const response = await fetch(origin + path, {
      method,
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  function table(code, croupierToken, seats) {
    const path = `/api/tables/${code}`;
    const send = (token, command) =>
      call('POST', `${path}/commands`, { token, body: { id: `h${++serial}`, ...command } });
    return {
      code,
      croupierToken,
      seats,
      path,
      send,
      join: (body) => call('POST', `${path}/players`, { body }),
      view: async () => (await call('GET', path)).body,
      /** The whole table, of which the view shows a part, worked out from its record. */
      state: async () => (await call('GET', `${path}/record`)).body.changes.reduce(applyChange, NO_TABLE),
      /** Table time. */
      async now() {
        const { socket, say } = await this.socket();
        say({ type: 'ping' });
        for await (const [data] of on(socket, 'message', { close: ['close'] })) {
          const { type, now } = JSON.parse(data);
          if (type !== 'pong') continue;
          socket.close();
          return now;
        }
        throw new Error('The socket closed before its pong.');
      },
      async croupier(...commands) {
        for (const command of commands) {
          const { status, body } = await send(croupierToken, typeof command === 'string' ? { type: command } : command);
          if (status !== 200) throw new Error(body.error.message);
        }
      },
      async socket(options = {}, query = '') {
        const socket = new WebSocket(`${origin.replace('http', 'ws')}${path}/live${query}`, options);
        const frames = [];
        socket.on('message', (data) => frames.push(JSON.parse(data)));
        await once(socket, 'open');
        return { socket, frames, say: (frame) => socket.send(JSON.stringify(frame)) };
      },
    };
  }

  async function openTable(settings = { wheel: 'real' }, names = ['Ada', 'Bob', 'Cyd']) {
    const { code, croupierToken } = (await call('POST', '/api/tables', { body: settings })).body;
    const opened = table(code, croupierToken, []);
    for (const name of names) opened.seats.push((await opened.join({ name })).body.token);
    return opened;
  }

  return { origin, call, table, openTable };
}

/** An answer in short: `201`, or `404 unknown-table`. */
export const codeOf = ({ status, body }) => `${status} ${body.error?.code ?? ''}`.trim();
