import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { httpClient } from '../../src/server/testing/http-client.ts';

export const BIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
export const ENV = { ...process.env, LC_ALL: 'en_US.UTF-8', DATABASE_URL: '', ROULETTE_KEY: '' };

export function roulette(args, env = {}) {
  return spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', env: { ...ENV, ...env }, timeout: 120_000 });
}

/** `atEnd` is told how to clean up: in a test, pass `onTestFinished`. */
export function scratchFolder(atEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'roulette-'));
  atEnd(() => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      // Windows cannot delete an open file, and libsql closes one only when its statements are collected.
      if (process.platform !== 'win32') throw error;
    }
  });
  return folder;
}

/** The built server, in a process of its own. `launcher` is the program and arguments that come before `serve`. */
export async function spawnServer(args, atEnd, launcher = [process.execPath, BIN], env = {}) {
  const flags = ['serve', '--host', '127.0.0.1', '--port', '0', '--no-open', ...args];
  const child = spawn(launcher[0], [...launcher.slice(1), ...flags], { env: { ...ENV, ...env } });
  const exited = once(child, 'exit');
  const stop = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  atEnd(() => stop());

  let output = '';
  child.stderr.on('data', (data) => {
    output += data;
  });
  const origin = await new Promise((resolve, reject) => {
    child.stdout.on('data', (data) => {
      output += data;
      if (output.includes('Ctrl+C')) resolve(/http:\/\/127\.0\.0\.1:\d+/.exec(output)[0]);
    });
    void exited.then(() => reject(new Error(`The server stopped: ${output}`)));
  });
  return { ...httpClient(origin), port: new URL(origin).port, pid: child.pid, stop, output: () => output };
}
