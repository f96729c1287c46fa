// Brings a checkout up to date. It imports no dependency, since it is what installs them.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const INSTALL_STAMP = join(ROOT, 'node_modules', '.roulette-installed');
const BUILD_STAMP = join(ROOT, 'dist', '.built');
const BUILD_INPUTS = [
  'src',
  'scripts',
  'package.json',
  'package-lock.json',
  'vite.config.js',
  'tsconfig.base.json',
  'tsconfig.web.json',
  'tsconfig.node.json',
];
/** What macOS and Windows leave in a folder that was only looked at. */
const FOLDER_LITTER = /\/(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$/;

/** @param {string[]} paths Files or folders, from the root. */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    if (FOLDER_LITTER.test(path)) return;
    const full = join(ROOT, path);
    if (!statSync(full).isDirectory()) hash.update(path).update(readFileSync(full));
    else for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
  };
  for (const path of paths) add(path);
  return hash.digest('hex');
}

const installedAs = () => `${process.platform} ${process.arch} ${fingerprint(['package-lock.json'])}`;

/** @param {string} stamp @param {string} expected */
const isCurrent = (stamp, expected) => existsSync(stamp) && readFileSync(stamp, 'utf8') === expected;

/** Runs a Node script, and leaves with its status if it fails. @param {string[]} args */
export function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

export const markInstalled = () => writeFileSync(INSTALL_STAMP, installedAs());
export const isBuilt = () => isCurrent(BUILD_STAMP, fingerprint(BUILD_INPUTS));
export const markBuilt = () => writeFileSync(BUILD_STAMP, fingerprint(BUILD_INPUTS));

function install() {
  console.log('Installation… / Installing…');
  // Through a shell, because npm is a .cmd file on Windows.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  if (spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true }).status !== 0) {
    console.error('L’installation a échoué. Il faut internet la première fois.');
    console.error('The installation failed. It needs the internet the first time.');
    process.exit(1);
  }
  markInstalled();
}

/** Installs and builds only what changed, so that every later start works offline. */
export function prepareWorkspace() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const runsVite = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
  if (!runsVite) {
    console.error(
      `Il faut Node.js 22.12 ou plus, ou un Node.js 20 à partir de 20.19. Celui-ci est ${process.version}.`,
    );
    console.error(`Node.js 22.12 or later is needed, or a Node.js 20 from 20.19 on. This one is ${process.version}.`);
    process.exit(1);
  }
  if (!isCurrent(INSTALL_STAMP, installedAs())) install();
  if (!isBuilt()) {
    console.log('Préparation… / Building…');
    runNode('scripts/build.js');
  }
}
