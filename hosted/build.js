// Writes hosted/dist: the Worker as one script, and the site that the platform serves by itself.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ASSET_HEADERS, ONE_FILE_HEADERS, PAGE_HEADERS } from '../dist/server/pages.js';
import { writeWebApp } from '../scripts/release/web-app.js';
import { fingerprint, ROOT } from '../scripts/workspace.js';

const DIST = join(ROOT, 'dist');
export const OUTPUT = join(ROOT, 'hosted', 'dist');

/** @param {string} entry @param {string} file @returns {Promise<void>} */
export async function bundleWorker(entry, file) {
  const { output } = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    ssr: { noExternal: true, target: 'webworker' },
    build: {
      ssr: entry,
      write: false,
      rolldownOptions: { external: [/^(node|cloudflare):/], output: { codeSplitting: false } },
    },
  });
  writeFileSync(file, output[0].code);
}

/** The pages read it. @param {string} page @param {string} edition @returns {string} */
const marked = (page, edition) => page.replace('</title>', `</title><meta name="edition" content="${edition}">`);

/** @param {string} path @param {Record<string, string>} headers @param {string[]} without @returns {string} */
function rule(path, headers, without = []) {
  const lines = [...without.map((name) => `! ${name}`), ...Object.entries(headers).map((pair) => pair.join(': '))];
  return `${path}\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/** @param {string} site @returns {Promise<void>} */
async function writeSite(site) {
  const oneFile = readFileSync(join(DIST, 'roulette.html'), 'utf8');
  cpSync(join(DIST, 'web', 'assets'), join(site, 'assets'), {
    recursive: true,
    filter: (path) => !path.endsWith('.gz'),
  });
  // A file cannot follow the reader's language, so the words that it asks for early are the French.
  writeFileSync(join(site, 'index.html'), marked(readFileSync(join(DIST, 'web', 'fr.html'), 'utf8'), 'hosted'));
  writeFileSync(join(site, 'roulette.html'), oneFile);
  await writeWebApp(join(site, 'offline'), marked(oneFile, 'beside-hosted'));
  const rules = [
    rule('/*', PAGE_HEADERS),
    rule('/assets/*', ASSET_HEADERS),
    rule('/roulette.html', ONE_FILE_HEADERS),
    // Its script is in the page.
    rule('/offline/*', {}, ['Content-Security-Policy']),
  ];
  writeFileSync(join(site, '_headers'), rules.join(''));
  writeFileSync(join(site, '_redirects'), '/offline /offline/ 301\n/offline/ /offline/index.html 200\n');
}

/** @returns {Promise<void>} */
export async function buildHosted() {
  const [stamp, inputs] = [join(OUTPUT, '.built'), fingerprint(['dist/.built', 'hosted/build.js'])];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;
  rmSync(OUTPUT, { recursive: true, force: true, maxRetries: 5 });
  await writeSite(join(OUTPUT, 'site'));
  await bundleWorker(join(ROOT, 'src', 'server', 'worker', 'main.ts'), join(OUTPUT, 'worker.js'));
  writeFileSync(stamp, inputs);
}
