import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundleServer } from '../scripts/release/server-bundle.js';
import { writeZip } from '../scripts/release/zip.js';
import { ROOT } from '../scripts/workspace.js';
import { scratchFolder } from './support/cli.ts';
import { checkFailures, extract, MACOS, playThroughKill, runLauncher, serveWithLauncher } from './support/launcher.ts';

test.each([
  [['--node', 'linux-x64=package.json'], /no target "linux-x64".*windows-x64, windows-arm64, macos-arm64, macos-x64/],
  [['--node', 'macos-x64=absent'], /no file .*absent/],
  [['--node', 'macos-x64'], /TARGET=FILE, not "macos-x64"/],
])('release %j is wrong usage, with its cause', (args, cause) => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/release.js', ...args], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

// These need a POSIX shell. The Windows launcher is run by `npm run try-zip`.
describe.skipIf(process.platform === 'win32')('the zips', () => {
  // It stands for this Node, which would take many seconds to compress.
  const NODE = `#!/bin/sh\nexec '${process.execPath}' "$@"\n`;
  // A zip holds no addon, so a Node without SQLite borrows the checkout's.
  const WITH_SQLITE = { NODE_PATH: isBuiltin('node:sqlite') ? '' : join(ROOT, 'node_modules') };
  const scratch = scratchFolder(afterAll);
  const zipOf = (target) => join(scratch, `${target}.zip`);
  const macFolder = () => extract(zipOf('macos-arm64'), onTestFinished);

  beforeAll(async () => {
    const [file, server] = [join(scratch, 'node'), await bundleServer()];
    writeFileSync(file, NODE);
    for (const target of ['macos-arm64', 'windows-x64']) await writeZip(zipOf(target), { target, file }, server);
  });

  test('the Windows one holds Node unchanged, a launcher with CRLF, every notice and no addon', () => {
    const folder = extract(zipOf('windows-x64'), onTestFinished);
    const read = (path) => readFileSync(join(folder, path), 'utf8');
    expect(read('app/node.exe')).toBe(NODE);
    expect(read('La Roulette.cmd')).toMatch(/^(?:[^\r\n]*\r\n)+$/);
    for (const name of ['La Roulette', 'preact', 'hono', 'pg-types', 'Node.js']) {
      expect(read('NOTICES.txt')).toContain(`===== ${name} `);
    }
    expect(execFileSync('unzip', ['-Z1', zipOf('windows-x64')], { encoding: 'utf8' })).not.toMatch(/\.node$/m);
  });

  test.each(['cmd', 'command'])('the .%s launcher gives Node the flags that npm start does', (ending) => {
    const flags = /^node (.+) scripts/.exec(JSON.parse(readFileSync('package.json', 'utf8')).scripts.start)[1];
    const lines = readFileSync(`scripts/release/files/La Roulette.${ending}`, 'utf8').match(/.* serve .*/g);
    for (const line of lines) expect(line).toContain(`" ${flags} "`);
  });

  test('the macOS launcher plays a game through a kill', () =>
    playThroughKill(MACOS, macFolder(), onTestFinished, WITH_SQLITE));

  test('it explains a wrong flag, and a start from inside the zip', () =>
    checkFailures(MACOS, macFolder(), onTestFinished));

  test('it opens the browser', async () => {
    const programs = scratchFolder(onTestFinished);
    const opened = join(programs, 'opened');
    for (const name of ['open', 'xdg-open']) {
      writeFileSync(join(programs, name), `#!/bin/sh\necho "$1" > '${opened}'\n`, { mode: 0o755 });
    }
    const variables = { ...WITH_SQLITE, PATH: programs + delimiter + process.env.PATH };
    const args = ['--data', scratchFolder(onTestFinished)];
    const { origin } = await serveWithLauncher(MACOS, macFolder(), args, onTestFinished, variables);
    await expect.poll(() => (existsSync(opened) ? readFileSync(opened, 'utf8') : '')).toContain(origin);
  });

  test.skipIf(isBuiltin('node:sqlite'))('with neither SQLite driver, one line names the cause', async () => {
    const args = ['--host', '127.0.0.1', '--port', '0', '--no-open', '--data', scratchFolder(onTestFinished)];
    const { status, output } = runLauncher(MACOS, macFolder(), args, onTestFinished, { NODE_PATH: '' });
    expect(await status).toBe(1);
    expect(output()).toMatch(/^Node\.js [\d.]+ has no SQLite.*Cannot find module 'libsql'.*22\.13 or later\.\n$/);
  });
});
