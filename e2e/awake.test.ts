import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIG_SCREEN, browserTest, device, inPhase, party } from './support/browser.ts';
import { BIN, scratchFolder, spawnServer } from './support/cli.ts';

const unixTest = test.skipIf(process.platform === 'win32');

/** A server whose `caffeinate` or `systemd-inhibit` is this shell script, if there is one. */
async function serveWith(script) {
  const folder = scratchFolder(onTestFinished);
  const log = join(folder, 'log');
  for (const name of script ? ['caffeinate', 'systemd-inhibit'] : []) {
    writeFileSync(join(folder, name), `#!/bin/sh\nPATH=/usr/bin:/bin\nexec >'${log}'\n${script}`, { mode: 0o755 });
  }
  const launcher = ['env', `PATH=${folder}`, process.execPath, BIN];
  const server = await spawnServer(['--data', join(folder, 'data')], onTestFinished, launcher);
  return { server, logged: () => (existsSync(log) ? readFileSync(log, 'utf8') : '') };
}

unixTest.each(['SIGINT', 'SIGKILL'])(
  'the computer is kept awake while it serves, and no longer after %s',
  async (signal) => {
    // Like the real ones, it holds for as long as the command that follows its options.
    const { server, logged } = await serveWith('while [ "$1" != cat ]; do shift; done; echo held; "$@"; echo released');
    await expect.poll(logged).toBe('held\n');
    await server.openTable();
    expect(logged()).toBe('held\n');
    await server.stop(signal);
    await expect.poll(logged).toBe('held\nreleased\n');
  },
);

unixTest.each([
  ['has no such command', null],
  ['refuses', 'echo "Access denied" >&2; exit 1'],
])('a computer that %s serves all the same', async (_, script) => {
  const { server } = await serveWith(script);
  await server.openTable();
  expect(await server.stop('SIGINT')).toBe(0);
  expect(server.output()).not.toMatch(/denied|ENOENT/);
});

const videosPlaying = (page) =>
  page.locator('video').evaluateAll((all) => all.filter((video) => !video.paused && video.videoWidth > 0).length);

browserTest('on plain http, a stage that nobody touches plays a video, which keeps its screen on', async () => {
  const { openTable, visit } = await party();
  const stage = await visit(`/${(await openTable()).code}/stage`, BIG_SCREEN);
  expect(await stage.evaluate(() => 'wakeLock' in navigator)).toBe(false);
  await expect.poll(() => videosPlaying(stage)).toBe(1);
  await stage.locator('video').evaluate((video) => video.pause());
  await stage.keyboard.press('a');
  await expect.poll(() => videosPlaying(stage)).toBe(1);
});

/** Runs in the page: as in Safari, the first lock is granted only inside a gesture. */
function safariWakeLock() {
  window.locks = [];
  navigator.wakeLock = {
    async request() {
      if (window.locks.length === 0 && window.event?.type !== 'click') throw new DOMException('', 'NotAllowedError');
      const lock = Object.assign(new EventTarget(), { released: false });
      lock.release = async () => {
        lock.released = true;
        lock.dispatchEvent(new Event('release'));
      };
      window.locks.push(lock);
      return lock;
    },
  };
}

browserTest('in Safari the video stands in until a click gets the lock, which is taken again once lost', async () => {
  const { openTable, site } = await party();
  const stage = await device(BIG_SCREEN);
  await stage.addInitScript(safariWakeLock);
  await stage.goto(`${site}/${(await openTable()).code}/stage`);
  await inPhase(stage, 'lobby');
  const held = () => stage.evaluate(() => window.locks.map(({ released }) => !released));
  await expect.poll(() => videosPlaying(stage)).toBe(1);
  await stage.locator('.banner').dblclick();
  await expect.poll(held).toEqual([true]);
  await expect.poll(() => videosPlaying(stage)).toBe(0);

  await stage.evaluate(async () => {
    await window.locks[0].release();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(held).toEqual([false, true]);
});
