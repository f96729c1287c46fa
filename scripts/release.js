// Writes what is handed out, in release/. It uses no network once the checkout is set up.
// Usage: npm run release -- [--node TARGET=FILE]…
import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readNodes } from './release/options.js';
import { prepareWorkspace, ROOT } from './workspace.js';

const release = join(ROOT, 'release');
const page = join(ROOT, 'dist', 'roulette.html');

/** @returns {import('./release/options.js').Node[]} */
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
