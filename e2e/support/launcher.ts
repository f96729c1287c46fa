// Uses a release zip as an organiser would: extracts it, and starts its launcher.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { httpClient } from '../../src/server/testing/http-client.ts';
import { ENV, scratchFolder } from './cli.ts';
import { freePort } from './free-port.ts';

const AWKWARD_NAME = 'Soirée d’été (Léa & Karim)';
const START_LIMIT_MS = 120_000;

/** Returns the folder that holds the launcher. */
export function extract(zip, atEnd) {
  const folder = join(scratchFolder(atEnd), AWKWARD_NAME);
  mkdirSync(folder);
  // Windows' own tar reads zips, and the one that comes with Git does not.
  if (process.platform !== 'win32') execFileSync('unzip', ['-q', zip], { cwd: folder });
  else execFileSync(join(process.env.SystemRoot, 'System32', 'tar.exe'), ['-xf', zip], { cwd: folder });
  return join(folder, 'La Roulette');
}

/**
 * A system says how to run a launcher, and how to kill all that it started. `command` may write in `cwd` and `env`.
 * `path` turns one of this machine's paths into one of the system's.
 */
export const MACOS = {
  command: (folder, args) => [join(folder, 'La Roulette.command'), ...args],
  path: (path) => path,
  kill: (child) => child.kill('SIGKILL'),
};

export const WINDOWS = {
  // Through a script and variables, which spares the paths a second round of quoting and the console's code page.
  command(folder, args, cwd, env) {
    const words = [this.path(join(folder, 'La Roulette.cmd')), ...args];
    for (const [index, word] of words.entries()) env[`WORD${index}`] = word;
    writeFileSync(join(cwd, 'run.cmd'), `@${words.map((_, index) => `"%WORD${index}%"`).join(' ')}\r\n`);
    return ['cmd', '/c', '.\\run.cmd'];
  },
  path: (path) => path,
  kill: (child) => execFileSync('taskkill', ['/F', '/T', '/PID', String(child.pid)]),
};

/** Starts the launcher from another folder, with no terminal. */
export function runLauncher(system, folder, args, atEnd, variables = {}) {
  const cwd = scratchFolder(atEnd);
  const env = { ...ENV, ...variables };
  const [program, ...rest] = system.command(folder, args, cwd, env);
  // To a file, because under Wine a pipe gives EBADF.
  const log = openSync(join(cwd, 'output'), 'a');
  const child = spawn(program, rest, { cwd, env, stdio: ['ignore', log, log] });
  closeSync(log);
  const status = once(child, 'exit').then(([code]) => code);
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  async function kill() {
    if (isRunning()) system.kill(child);
    await status;
  }
  atEnd(kill);
  return { status, isRunning, kill, output: () => readFileSync(join(cwd, 'output'), 'utf8') };
}

export async function serveWithLauncher(system, folder, args, atEnd, variables = {}) {
  const port = await freePort();
  const run = runLauncher(system, folder, ['--host', '127.0.0.1', '--port', `${port}`, ...args], atEnd, variables);
  const deadline = Date.now() + START_LIMIT_MS;
  while (!run.output().includes('Ctrl+C')) {
    assert.ok(run.isRunning() && Date.now() < deadline, `The server did not start:\n${run.output()}`);
    await wait(25);
  }
  return { ...httpClient(`http://127.0.0.1:${port}`), ...run };
}

async function checkPages({ origin }) {
  const get = async (path) => {
    const response = await fetch(origin + path);
    assert.equal(response.status, 200, path);
    return response.text();
  };
  const assets = (await get('/')).match(/\/assets\/[\w.-]+/g) ?? assert.fail('The page names no asset.');
  for (const path of new Set(assets)) assert.ok(await get(path), path);
  assert.match(await get('/roulette.html'), /<div id="app">/);
}

/** Bets, kills the server, starts it again, and plays the game to its end. */
export async function playThroughKill(system, folder, atEnd, variables = {}) {
  const data = join(folder, '..', 'mes parties');
  const serve = () => serveWithLauncher(system, folder, ['--no-open', '--data', system.path(data)], atEnd, variables);

  const first = await serve();
  await checkPages(first);
  const { code, croupierToken, seats, croupier, send } = await first.openTable();
  await croupier('open');
  assert.equal((await send(seats[0], { type: 'bet', round: 1, bet: '7', stake: 2 })).status, 200);
  await first.kill();
  await assert.rejects(fetch(`${first.origin}/healthz`), 'The server outlived the kill.');
  assert.ok(existsSync(join(data, 'roulette.db-wal')), 'The server had time to stop cleanly.');

  const second = await serve();
  const table = second.table(code, croupierToken, seats);
  await table.croupier('launch', 'close', { type: 'result', number: 7 }, 'finish');
  const { phase, players } = await table.view();
  assert.deepEqual([phase, players.map(({ chips }) => chips)], ['finished', [170, 100, 100]]);
  assert.doesNotMatch(first.output() + second.output(), /Warning/);
  await second.kill();
}

/** A failed start must end with its status and its cause, since there is no terminal to wait in. */
export async function checkFailures(system, folder, atEnd, variables = {}) {
  const wrong = runLauncher(system, folder, ['--port', 'abc'], atEnd, variables);
  assert.equal(await wrong.status, 2);
  assert.match(wrong.output(), /whole number/);

  // From inside a zip, a system extracts only the file that was clicked.
  const alone = scratchFolder(atEnd);
  for (const name of readdirSync(folder))
    if (/^La Roulette\./.test(name)) copyFileSync(join(folder, name), join(alone, name));
  const unextracted = runLauncher(system, alone, [], atEnd, variables);
  assert.equal(await unextracted.status, 1);
  assert.match(unextracted.output(), /extraire le zip[\s\S]*Extract the zip first/);
}
