import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/workspace.js';
import { newFolder } from './folders.ts';

export const isCommit = (name: string): boolean =>
  spawnSync('git', ['cat-file', '-e', '--end-of-options', `${name}^{commit}`], { cwd: ROOT }).status === 0;

/** Builds that commit with its own dependencies, and returns the folder that holds it. */
export function buildCommit(commit: string): string {
  const cwd = newFolder(join(tmpdir(), 'roulette-bench-'));
  execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), '--end-of-options', commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd });
  // Through a shell, because npm is a .cmd file on Windows.
  execSync('npm ci --prefix . --include=dev --ignore-scripts --no-audit --no-fund', { cwd, stdio: 'pipe' });
  execFileSync(process.execPath, ['scripts/build.js'], { cwd, stdio: 'pipe' });
  return cwd;
}
