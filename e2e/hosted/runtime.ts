import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundleWorker, OUTPUT } from '../../hosted/build.js';
import { spawnServer } from '../support/cli.ts';

const RUN = fileURLToPath(new URL('../../hosted/run.js', import.meta.url));
const PROBED = join(OUTPUT, 'probed-worker.js');

export const buildProbed = () => bundleWorker(fileURLToPath(new URL('probed-worker.ts', import.meta.url)), PROBED);

/** What `npm run hosted` starts. It stops its runtime with no warning to the Worker, as a deployment does. */
export async function spawnHosted(args, atEnd, env = {}) {
  const stops = [];
  atEnd(() => stops[0]?.('SIGTERM'));
  const server = await spawnServer(args, () => {}, [process.execPath, RUN], env);
  stops.push(server.stop);
  return { ...server, stop: () => server.stop('SIGTERM') };
}

/** The same, with probed-worker.ts. */
export async function spawnProbed(args, atEnd, env = {}) {
  const server = await spawnHosted([...args, '--worker', PROBED], atEnd, env);
  async function probe(...call) {
    const { answer, error } = (await server.call('POST', '/probe', { body: call })).body;
    if (error) throw new Error(error);
    return answer;
  }
  return { ...server, probe, clock: { advance: (ms) => probe('advance', ms) } };
}
