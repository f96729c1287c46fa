import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

/** @typedef {{ target: string, file: string }} Node A Node executable, and the system that it is for. */

const TARGETS = ['windows-x64', 'windows-arm64', 'macos-arm64', 'macos-x64'];

/** @param {string} text @param {string} folder @returns {Node} */
function readNode(text, folder) {
  const [, target, path] = /^([^=]*)=(.+)$/.exec(text) ?? [];
  if (!path) throw new Error(`--node takes TARGET=FILE, not "${text}".`);
  if (!TARGETS.includes(target)) throw new Error(`There is no target "${target}". There are: ${TARGETS.join(', ')}.`);
  const file = resolve(folder, path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);
  return { target, file };
}

/** Throws on wrong usage. @param {string[]} args @param {string} folder Where paths start. @returns {Node[]} */
export function readNodes(args, folder) {
  const { node = [] } = parseArgs({ args, options: { node: { type: 'string', multiple: true } } }).values;
  const nodes = node.map((text) => readNode(text, folder));
  const repeated = TARGETS.find((name) => nodes.filter(({ target }) => target === name).length > 1);
  if (repeated) throw new Error(`The target ${repeated} is given twice.`);
  return nodes;
}
