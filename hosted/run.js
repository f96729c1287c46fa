// `npm run hosted` and `npm run deploy`: sets up, then runs one of this folder's scripts on a recent Node.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { prepareHosted, QUIET } from './prepare.js';

const SCRIPTS = {
  serve: { args: ['serve.js'], stdio: ['ignore', 'inherit', 'inherit', 'ipc'] },
  deploy: { args: ['node_modules/wrangler/bin/wrangler.js', 'deploy'], stdio: 'inherit' },
};

const [name, ...rest] = process.argv.slice(2);
const { args, stdio } = SCRIPTS[name];
const cwd = fileURLToPath(new URL('.', import.meta.url));
const env = { INIT_CWD: process.cwd(), ...QUIET, ...process.env };
const child = spawn(await prepareHosted(), [...args, ...rest], { cwd, env, stdio });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (status) => process.exit(status ?? 1));
