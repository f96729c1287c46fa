// Writes what is handed out, in release/. It uses no network once the checkout is set up.
// Usage: npm run release -- [--node TARGET=FILE]…
import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { prepareWorkspace, ROOT } from './workspace.js';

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
function readNodes(args, folder) {
  const { node = [] } = parseArgs({ args, options: { node: { type: 'string', multiple: true } } }).values;
  const nodes = node.map((text) => readNode(text, folder));
  const repeated = TARGETS.find((name) => nodes.filter(({ target }) => target === name).length > 1);
  if (repeated) throw new Error(`The target ${repeated} is given twice.`);
  return nodes;
}

const release = join(ROOT, 'release');
const page = join(ROOT, 'dist', 'roulette.html');

/** @returns {Node[]} */
function nodesAskedFor() {
  try {
    // npm runs scripts from the root, but paths are typed from where the user is.
    return readNodes(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run release -- [--node TARGET=FILE]…`);
    process.exit(2);
  }
}

const nodes = nodesAskedFor();
prepareWorkspace();
// Only now are their dependencies installed.
const { bundleServer } = await import('./release/server-bundle.js');
const { writeWebApp } = await import('./release/web-app.js');
const { writeZip } = await import('./release/zip.js');

mkdirSync(release, { recursive: true });
copyFileSync(page, join(release, 'roulette.html'));
await writeWebApp(join(release, 'web'), readFileSync(page, 'utf8'));
console.log('release/roulette.html\nrelease/web/');

if (nodes.length > 0) {
  const server = await bundleServer();
  for (const node of nodes) {
    const name = `la-roulette-${node.target}.zip`;
    await writeZip(join(release, name), node, server);
    console.log(`release/${name} (${(statSync(join(release, name)).size / 1e6).toFixed(1)} MB)`);
  }
}
