// Runs the hosted edition on this machine, in Cloudflare's own runtime and with the settings that a deployment has.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import envPaths from 'env-paths';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import open from 'open';
import { unstable_getMiniflareWorkerOptions } from 'wrangler';

/** @param {string} typed @returns {number} */
function portIn(typed) {
  if (!/^\d+$/.test(typed) || Number(typed) > 65_535) throw new InvalidArgumentError('It must be from 0 to 65535.');
  return Number(typed);
}

const options = new Command('npm run hosted --')
  .option('--port <N>', 'the port to listen on', portIn, 8787)
  .option('--host <H>', 'the address to listen on', '127.0.0.1')
  .option('--data <DIR>', 'where tables are kept', join(envPaths('la-roulette', { suffix: '' }).data, 'hosted'))
  .option('--worker <FILE>', 'another Worker, for tests and benchmarks')
  .option('--no-open', 'do not open a browser')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts();

// npm runs scripts from the root, but paths are typed from where the user is.
const typed = (path) => resolve(process.env.INIT_CWD ?? '.', path);
const { workerOptions, main } = unstable_getMiniflareWorkerOptions(
  fileURLToPath(new URL('wrangler.json', import.meta.url)),
);
const { ROULETTE_KEY = '' } = process.env;
const runtime = new Miniflare(
  convertV4MiniflareOptions({
    host: options.host,
    port: options.port,
    cf: false,
    resourcePersistencePath: typed(options.data),
    workers: [
      {
        ...workerOptions,
        name: 'la-roulette',
        // The local runtime has no jurisdictions.
        bindings: { ...workerOptions.bindings, JURISDICTION: '', ROULETTE_KEY },
        modulesRules: undefined,
        modules: true,
        script: readFileSync(options.worker ? typed(options.worker) : main, 'utf8'),
      },
    ],
  }),
);

/** @param {number} status @returns {Promise<void>} */
const stop = (status) => runtime.dispose().finally(() => process.exit(status));
// The last comes when whatever started this is killed.
for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => stop(0));

try {
  const { origin } = await runtime.ready;
  console.log(`La Roulette, hosted edition: ${origin}\nCtrl+C stops it.`);
  if (options.open) await open(origin).catch(() => {});
} catch (error) {
  console.error(error.message);
  await stop(1);
}
