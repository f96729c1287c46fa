// bench/ and hosted/ have packages of their own, so that `npm start` installs neither. It imports no dependency.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './workspace.js';

/** @param {string} name The folder's. @param {string} what Said while it installs. @returns {void} */
export function installPackage(name, what) {
  const folder = join(ROOT, name);
  const [lock, installed] = [join(folder, 'package-lock.json'), join(folder, 'node_modules', '.installed-lock')];
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lock))) return;
  console.log(`Installing ${what} under ${name}/…`);
  // Through a shell, because npm is a .cmd file on Windows.
  const command = 'npm ci --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error';
  if (spawnSync(command, { cwd: folder, stdio: 'inherit', shell: true }).status !== 0) process.exit(1);
  copyFileSync(lock, installed);
}

/** Node 24 from micromamba, kept among that package's modules. @param {string} name @returns {string | undefined} */
export function fetchedNode(name) {
  const prefix = join(ROOT, name, 'node_modules', '.node');
  const node = join(prefix, 'bin', 'node');
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', 'nodejs=24'];
  if (!existsSync(node)) spawnSync('micromamba', create, { stdio: 'inherit' });
  return existsSync(node) ? node : undefined;
}
