import { type ChildProcess, fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fetchedNode } from '../scripts/own-package.js';
import type { System } from './systems.ts';

export interface Reading {
  /** User and system time, in all threads. */
  readonly cpuUs: number;
  readonly rss: number;
  readonly heapUsed: number;
  readonly bytesIn: number;
  readonly bytesOut: number;
}

export type Question = { type: 'read' | 'collect' | 'start-profile' } | { type: 'save-profile'; file: string };

export interface ServerProcess {
  readonly port: number;
  ask(question: Question): Promise<Reading>;
  stop(): Promise<void>;
}

const HOST = '127.0.0.1';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** No figure is worth anything once a child has died, so that ends the run. Returns the way to stop it. */
export function supervise(child: ChildProcess, name: string): () => Promise<void> {
  child.once('exit', (status, signal) => {
    if (!child.killed) throw new Error(`${name} stopped by itself (${signal ?? status}).`);
  });
  return async () => {
    child.kill('SIGKILL');
    await once(child, 'exit');
  };
}

/** Every system is started here, so all get the same Node and environment. */
export async function startServer(node: string, system: System, storage: readonly string[]): Promise<ServerProcess> {
  const port = await freePort();
  const [script, ...args] = system.command(HOST, String(port), storage);
  // The caller's own key or database must not reach the server.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(ROULETTE_|DATABASE_URL$)/.test(name));
  const child = fork(script, args, {
    execPath: node,
    execArgv: ['--import', new URL('servers/probe.js', import.meta.url).href],
    env: { ...Object.fromEntries(inherited), NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const stop = supervise(child, `The server (${system.name})`);
  const waiting: ((reading: Reading) => void)[] = [];
  child.on('message', ({ reading }: { reading?: Reading }) => reading && waiting.shift()?.(reading));
  while (!(await isListening(port))) await sleep(50);
  return {
    port,
    stop,
    ask(question) {
      child.send(question);
      return new Promise((resolve) => waiting.push(resolve));
    },
  };
}

/** Every server runs on one Node, which must be one that Colyseus supports. */
export const COLYSEUS_NODE = 22;

export function versionOf(node: string): string | undefined {
  return spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout?.match(/^v\d+\.\S+/)?.[0];
}

export const runsColyseus = (version: string): boolean => Number.parseInt(version.slice(1), 10) >= COLYSEUS_NODE;

/** This one, unless it is too old and micromamba can fetch another. */
export function usualNode(): string {
  return runsColyseus(process.version) ? process.execPath : (fetchedNode('bench') ?? process.execPath);
}
