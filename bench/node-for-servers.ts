// Every server runs on one Node, which must be one that Colyseus supports.
import { spawnSync } from 'node:child_process';
import { fetchedNode } from '../scripts/own-package.js';

export const COLYSEUS_NODE = 22;

export function versionOf(node: string): string | undefined {
  return spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout?.match(/^v\d+\.\S+/)?.[0];
}

export const runsColyseus = (version: string): boolean => Number.parseInt(version.slice(1), 10) >= COLYSEUS_NODE;

/** This one, unless it is too old and micromamba can fetch another. */
export function usualNode(): string {
  return runsColyseus(process.version) ? process.execPath : (fetchedNode('bench') ?? process.execPath);
}
