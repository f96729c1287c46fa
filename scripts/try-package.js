// Installs the package outside the checkout and uses it as a stranger would.
// Usage: npm run try-package (the tarball), or npm run try-package -- --git (the last commit).
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { cleanly } from '../e2e/support/cleanly.ts';
import { ENV, scratchFolder, spawnServer } from '../e2e/support/cli.ts';
import { ROOT } from './workspace.js';

const { git } = parseArgs({ options: { git: { type: 'boolean' } } }).values;
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const scratch = scratchFolder((remove) => process.once('exit', remove));
// Users' folders have spaces and accents.
const project = join(scratch, 'ma soirée');
const installed = join(project, 'node_modules', manifest.name);

/** @param {string[]} args @returns {string} */
function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, env: ENV, encoding: 'utf8' });
  assert.equal(status, 0, `${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** npm's own script needs no shell, unlike npm.cmd on Windows. @param {string[]} args @returns {string} */
const npm = (...args) => node(process.env.npm_execpath ?? assert.fail('Run this with npm run try-package.'), ...args);

/** @returns {string[]} The package's files. */
function install() {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  if (!git) npm('pack', ROOT);
  const source = git ? `git+${pathToFileURL(ROOT)}` : `./${manifest.name}-${manifest.version}.tgz`;
  // From version 12, npm installs from git only when told to.
  npm('install', '--prefer-offline', '--no-audit', '--no-fund', ...(git ? ['--allow-git=all'] : []), source);
  return readdirSync(installed, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => !file.startsWith('node_modules'));
}

/** @param {string[]} files @returns {void} */
function checkContents(files) {
  const outside = files.filter((file) => !file.startsWith('dist/')).sort();
  const pages = ['docs/organiser', 'docs/programmer'].flatMap((folder) => [
    folder,
    ...readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`),
  ]);
  assert.deepEqual(outside, ['LICENSE', 'README.md', 'dist', 'docs', ...pages, 'package.json'].sort());
  const unwanted = files.filter((file) => /\.test\.|\/testing|\/\.|(?<!\.d)\.tsx?$|\.(map|tsbuildinfo)$/.test(file));
  assert.deepEqual(unwanted, [], `Users do not need ${unwanted}`);

  const notices = readFileSync(join(installed, 'dist', 'NOTICES.txt'), 'utf8');
  const page = readFileSync(join(installed, 'dist', 'roulette.html'), 'utf8');
  assert.match(notices, /SIL OPEN FONT LICENSE Version 1\.1/);
  for (const text of [notices, page.slice(page.lastIndexOf('<!--'))]) {
    for (const name of ['preact', 'Limelight', 'Playfair', 'SVOX Pico']) assert.ok(text.includes(name), name);
  }
}

/** @returns {void} */
function checkCommand() {
  const roulette = (...args) => npm('exec', '--offline', '--no', '--', 'roulette', ...args);
  assert.equal(roulette('--version').trim(), manifest.version);
  assert.match(roulette('--help'), /roulette settle 7/);
  assert.match(roulette('settle', '7', '2@7'), /\b72\b/);
}

/** @param {string[]} files @param {import('../e2e/support/cleanly.ts').AtEnd} atEnd @returns {Promise<void>} */
async function checkGame(files, atEnd) {
  const bin = join(installed, manifest.bin.roulette);
  const server = await spawnServer(['--data', join(project, 'data')], atEnd, [process.execPath, bin]);
  const get = async (path) => {
    const response = await fetch(server.origin + path);
    assert.equal(response.status, 200, path);
    return response.text();
  };
  const named = (await get('/')).match(/\/assets\/[\w.-]+/g) ?? assert.fail('The page names no asset.');
  const shipped = files.flatMap((file) => /^dist\/web(\/assets\/.+(?<!\.gz))$/.exec(file)?.[1] ?? []);
  for (const path of new Set([...named, ...shipped])) assert.ok(await get(path), path);
  assert.match(await get('/roulette.html'), /<div id="app">/);

  const table = await server.openTable();
  await table.croupier('open');
  await table.send(table.seats[0], { type: 'bet', round: 1, bet: '7', stake: 2 });
  await table.croupier('launch', 'close', { type: 'result', number: 7 });
  assert.equal((await table.view()).players[0].chips, 170);
}

const CONSUMER = `import { type Settlement, settle } from '${manifest.name}';
const settlement: Settlement = settle(7, { bet: '7', stake: 2 });
console.log(settlement.returned);
// @ts-expect-error: this would pass if the types had decayed to any.
export const wrong = () => settle(7, { bet: '7', stake: 2 }, 'american');
`;

/** @param {string[]} files @returns {void} */
function checkImport(files) {
  writeFileSync(join(project, 'use.ts'), CONSUMER);
  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  for (const [module, moduleResolution] of Object.entries({ NodeNext: 'NodeNext', ESNext: 'Bundler' })) {
    const compilerOptions = {
      module,
      moduleResolution,
      target: 'ES2022',
      strict: true,
      skipLibCheck: false,
      types: [],
    };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['use.ts'] }));
    const loaded = node(tsc, '--listFiles');
    const unread = files.filter((file) => file.endsWith('.d.ts') && !loaded.includes(file));
    assert.deepEqual(unread, [], `No import needs ${unread}`);
    assert.equal(node('use.js').trim(), '72');
  }
}

await cleanly(async (atEnd) => {
  const files = install();
  checkContents(files);
  checkCommand();
  await checkGame(files, atEnd);
  checkImport(files);
  console.log(`Installed from ${git ? 'git' : 'the tarball'}, the command, the game and the typed import all work.`);
});
