// The static web app: the one file as index.html, with a manifest, icons and a service worker.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import { ROOT } from '../workspace.js';

const SOURCE = join(ROOT, 'src', 'web', 'platform', 'web-app');

/** Neither script imports anything. @param {string} name @param {Record<string, string>} define @returns {Promise<string>} */
async function compile(name, define = {}) {
  const file = join(SOURCE, name);
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file, { define, tsconfig: false });
  return code;
}

/** @param {string} page @returns {Promise<string>} */
async function installable(page) {
  assert.ok(page.includes('</title>'), 'The page has no title to put the manifest after.');
  const added = `</title>
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="icon" href="icon-192.png" />
    <link rel="apple-touch-icon" href="apple-touch-icon.png" />
    <script type="module">${await compile('register.ts')}</script>`;
  return page.replace('</title>', () => added);
}

/** Replaces `folder`. @param {string} folder @param {string} page The one file's text. @returns {Promise<void>} */
export async function writeWebApp(folder, page) {
  const statics = readdirSync(join(SOURCE, 'static')).filter((name) => /\.(png|webmanifest)$/.test(name));
  const files = new Map([
    ['index.html', await installable(page)],
    ['NOTICES.txt', `${readFileSync(join(ROOT, 'LICENSE'))}\n${readFileSync(join(ROOT, 'dist', 'NOTICES.txt'))}`],
    ...statics.sort().map((name) => [name, readFileSync(join(SOURCE, 'static', name))]),
  ]);
  const hash = createHash('sha256');
  for (const content of files.values()) hash.update(content);
  const define = { VERSION: JSON.stringify(hash.digest('hex').slice(0, 16)), FILES: JSON.stringify([...files.keys()]) };
  files.set('service-worker.js', await compile('service-worker.ts', define));

  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
}
