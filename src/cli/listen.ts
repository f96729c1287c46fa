import { once } from 'node:events';
import { connect } from 'node:net';
import type { House } from '../room/house.ts';
import { isWildcard } from '../server/node/addresses.ts';
import { type RunningServer, type ServerOptions, startServer } from '../server/node/server.ts';
import { cliWords } from './language.ts';
import { Stop } from './terminal.ts';

const SPARE_PORTS = 20;
/** Windows answers EACCES for the ports that Hyper-V has reserved. */
const TAKEN = ['EADDRINUSE', 'EACCES'];

const words = cliWords.listen;

/** npm keeps for itself the options that do not follow `--`. */
function howToAskFor(port: number): string {
  if (process.env.npm_lifecycle_event !== 'start') return `--port ${port}`;
  return `${process.platform === 'win32' ? 'npm.cmd' : 'npm'} start -- --port ${port}`;
}

/** Windows and macOS let us listen on every address while another program has localhost, where the browser goes. */
async function answersOnLocalhost(port: number): Promise<boolean> {
  const socket = connect({ host: 'localhost', port });
  const answered = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return answered;
}

/** With `orNext`, a port that is taken gives way to the next one. */
export async function listen(house: House, options: ServerOptions, orNext: boolean): Promise<RunningServer> {
  for (let port = options.port; ; port += 1) {
    const mayMove = orNext && port < options.port + SPARE_PORTS;
    if (mayMove && isWildcard(options.host) && (await answersOnLocalhost(port))) continue;
    try {
      return await startServer(house, { ...options, port });
    } catch (error) {
      const { code = 'error' } = error as NodeJS.ErrnoException;
      if (mayMove && TAKEN.includes(code)) continue;
      if (code === 'EADDRINUSE') throw new Stop(1, words.busy(port, howToAskFor(port + 1)));
      throw new Stop(1, words.cannotListen(`${options.host ?? '*'}:${port}`, code));
    }
  }
}
