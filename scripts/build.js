import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { markBuilt, markInstalled, ROOT, runNode } from './workspace.js';

// npm runs `prepare` right after its own install, which `npm start` then need not repeat.
if (process.env.npm_lifecycle_event === 'prepare') markInstalled();

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
runNode('node_modules/typescript/bin/tsc', '-p', 'tsconfig.node.json');
runNode('node_modules/vite/bin/vite.js', 'build');
runNode('node_modules/vite/bin/vite.js', 'build', '--mode', 'one-file');

// Only the rules library is public, so only its types ship.
for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
  if (file.endsWith('.d.ts') && !file.startsWith('rules')) rmSync(join(dist, file));
}
chmodSync(join(dist, 'cli', 'main.js'), 0o755);
markBuilt();
