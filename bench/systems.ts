import { join } from 'node:path';
import { ROOT } from '../scripts/workspace.js';
import { colyseusClient } from './clients/colyseus.ts';
import { ourClient } from './clients/ours.ts';
import { socketIoClient } from './clients/socketio.ts';
import type { SystemClient } from './game.ts';

export interface System {
  readonly name: string;
  /** In the names of ratios. */
  readonly key: string;
  readonly client: SystemClient;
  /** The script and its arguments. `storage` is those that tell our server where to write. */
  command(host: string, port: string, storage: readonly string[]): [string, ...string[]];
}

const ourCommand: System['command'] = (host, port, storage) => {
  return [join(ROOT, 'dist/cli/main.js'), 'serve', '--no-open', '--host', host, '--port', port, ...storage];
};

function peerCommand(script: string, ...args: string[]): System['command'] {
  return (host, port) => [join(ROOT, 'bench/servers', script), host, port, ...args];
}

export const OURS: System = { name: 'ours', key: 'Ours', client: ourClient(), command: ourCommand };

export const COLYSEUS: System = {
  name: 'colyseus',
  key: 'Colyseus',
  client: colyseusClient,
  command: peerCommand('colyseus.js'),
};

export const SYSTEMS: readonly System[] = [
  OURS,
  { name: 'socketio', key: 'SocketIo', client: socketIoClient, command: peerCommand('socketio.js') },
  COLYSEUS,
  {
    name: 'socketio-batched',
    key: 'BatchedSocketIo',
    client: socketIoClient,
    command: peerCommand('socketio.js', 'batched'),
  },
];
