// Installs the peers under bench/, then starts the driver. It imports no dependency, so a fresh clone can run it.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepareWorkspace, ROOT, runNode } from '../scripts/workspace.js';

const folder = join(ROOT, 'bench');
const lock = join(folder, 'package-lock.json');
const installed = join(folder, 'node_modules', '.installed-lock');

prepareWorkspace();
if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(lock))) {
  console.log('Installing Socket.IO and Colyseus under bench/…');
  // Through a shell, because npm is a .cmd file on Windows.
  const command = 'npm ci --prefix . --ignore-scripts --no-audit --no-fund';
  if (spawnSync(command, { cwd: folder, stdio: 'inherit', shell: true }).status !== 0) process.exit(1);
  copyFileSync(lock, installed);
}
runNode('--import', 'tsx', 'bench/main.ts', ...process.argv.slice(2));
