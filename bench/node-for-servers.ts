// Every server runs on one Node, which must be one that Colyseus supports.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const COLYSEUS_NODE = 22;

const FETCHED = fileURLToPath(new URL('node_modules/.node', import.meta.url));

export function versionOf(node: string): string | undefined {
  return spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout?.match(/^v\d+\.\S+/)?.[0];
}

export const runsColyseus = (version: string): boolean => Number.parseInt(version.slice(1), 10) >= COLYSEUS_NODE;

/** This one, unless it is too old and micromamba can fetch another. */
export function usualNode(): string {
  if (runsColyseus(process.version)) return process.execPath;
  const node = `${FETCHED}/bin/node`;
  const create = ['create', '--yes', '--quiet', '--prefix', FETCHED, '--channel', 'conda-forge', 'nodejs=24'];
  if (!existsSync(node)) spawnSync('micromamba', create, { stdio: 'inherit' });
  return existsSync(node) ? node : process.execPath;
}
