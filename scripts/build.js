import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeNotices } from './notices.js';
import { fingerprint, isBuilt, markBuilt, markInstalled, ROOT, runNode } from './workspace.js';

const dist = join(ROOT, 'dist');

/** Only the rules library is public, so only the types that it leads to ship. @returns {void} */
function dropPrivateTypes() {
  const needed = new Set([join(dist, 'rules', 'index.d.ts')]);
  for (const file of needed) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/["'](\.[^"']+)\.ts["']/g)) {
      needed.add(join(dirname(file), `${name}.d.ts`));
    }
  }
  for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (file.endsWith('.d.ts') && !needed.has(join(dist, file))) rmSync(join(dist, file));
  }
}

/** A snapshot, or an open page, is only of use to code that works out a table and its views in the same way. @returns {void} */
function writeBuildId() {
  const file = join(ROOT, 'src', 'protocol', 'build-id.ts');
  rmSync(file, { force: true });
  const id = fingerprint(['src/rules', 'src/table', 'src/protocol', 'src/room']).slice(0, 16);
  writeFileSync(file, `// Written by scripts/build.js.\nexport const BUILD_ID: string = '${id}';\n`);
}

if (process.env.npm_lifecycle_event === 'prepare') {
  // npm runs `prepare` right after its own install, which `npm start` then need not repeat.
  if (['ci', 'install'].includes(process.env.npm_command ?? '')) markInstalled();
  // It also runs before `npm pack`, where a current build will do.
  if (isBuilt()) process.exit(0);
}

writeBuildId();
// On Windows, a virus scanner may hold a file for a moment.
rmSync(dist, { recursive: true, force: true, maxRetries: 5 });
runNode('node_modules/typescript/bin/tsc', '-p', 'tsconfig.node.json');
runNode('node_modules/vite/bin/vite.js', 'build');
runNode('node_modules/vite/bin/vite.js', 'build', '--mode', 'one-file');
dropPrivateTypes();
writeNotices();
chmodSync(join(dist, 'cli', 'main.js'), 0o755);
markBuilt();
