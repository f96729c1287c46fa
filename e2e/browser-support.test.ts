import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';
import { BROWSERS } from '../scripts/browsers.js';
import { ROOT } from '../scripts/workspace.js';
import { scratchFolder } from './support/cli.ts';

/** The features that a page's script uses, and a supported browser lacks. */
async function lackedIn(code) {
  const [{ messages }] = await new ESLint({ cwd: ROOT }).lintText(code, { filePath: 'src/web/page.ts' });
  return messages.map(({ message }) => message.replace(/ is not supported in .*/, ''));
}

test('the lint finds the script that the oldest browsers lack, and nothing else', async () => {
  const page = `
    const own = { toReversed: () => 1 };
    console.log(/(?<=a)b/.test(document.title), own.toReversed(), [1].at(0), [1].toSorted());
    requestIdleCallback(() => navigator.wakeLock.request());
  `;
  expect(await lackedIn(page)).toEqual([
    'Lookbehind',
    'Array.toSorted()',
    'requestIdleCallback',
    'navigator.wakeLock()',
  ]);
});

test('and the styles', () => {
  const folder = scratchFolder(onTestFinished);
  const page = 'a:has(b) { height: 100dvh; user-select: none; width: 1cqw } @container (width > 1em) { a { top: 0 } }';
  writeFileSync(join(folder, 'page.css'), page);
  const { status, stderr } = spawnSync(process.execPath, ['scripts/lint-styles.js', folder], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const lacked = stderr.match(/(?<=\()[\w-]+(?=\)$)/gm).sort();
  expect([status, lacked]).toEqual([1, ['css-container-queries', 'css-container-query-units', 'css-has']]);
});

test('no dependency brings a lookbehind, which the build cannot rewrite for Safari before 16.4', () => {
  const assets = join(ROOT, 'dist/web/assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((name) => /\(\?<[=!]/.test(readFileSync(join(assets, name), 'utf8')))).toEqual([]);
});

test('`dvh`, by which a page tells that its browser is too old, came with the declared versions', () => {
  expect(BROWSERS).toEqual(['chrome >= 108', 'firefox >= 101', 'safari >= 15.4', 'ios_saf >= 15.4']);
});
