import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { unsupported } from '../scripts/browser-support/check.js';
import { entryAt } from '../scripts/browser-support/data.js';
import { BROWSERS } from '../scripts/browsers.js';
import { scratchFolder } from './support/cli.ts';

const FILES = {
  'tsconfig.json': JSON.stringify({ compilerOptions: { lib: ['ESNext', 'DOM'], types: [] }, include: ['*.ts'] }),
  'library.js': 'export const split = (text) => text.split(/(?<!a)b/);',
  'page.ts': `
    import { split } from './library.js';
    const { clipboard, wakeLock } = navigator;
    const own = { toReversed: () => 1 };
    console.log(split(document.title), /(?<=a)b/.test(document.title), own.toReversed(), clipboard, wakeLock);
    console.log([1].at(0), [1].toSorted(), document.body.checkVisibility(), AbortSignal.any([]));
    requestIdleCallback(() => Promise.withResolvers());
    // browser-support share: guarded
    navigator.share?.();
  `,
  'page.css': `
    a:has(b) { height: 100dvh; user-select: none; width: 1cqw; color: color-mix(in srgb, red, blue) }
    @container (width > 1em) { a { contain: inline-size } }
  `,
};

test('the lint finds what the oldest browsers lack, in a dependency too, and nothing else', async () => {
  const folder = scratchFolder(onTestFinished);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const pages = { styles: folder, projects: [join(folder, 'tsconfig.json')], entries: [join(folder, 'page.ts')] };
  const faults = (await unsupported(pages)).map((fault) =>
    /(\w+\.\w+)(?: \(as built\))?:\d+ (\S+)/.exec(fault).slice(1).join(' '),
  );
  expect(faults.sort()).toEqual([
    'library.js javascript.regular_expressions.lookbehind_assertion',
    'page.css css.at-rules.container',
    'page.css css.properties.contain.inline-size',
    'page.css css.selectors.has',
    'page.css css.types.color.color-mix',
    'page.css css.types.length.container_query_length_units',
    'page.ts api.AbortSignal.any_static',
    'page.ts api.Element.checkVisibility',
    'page.ts api.Navigator.wakeLock',
    'page.ts api.Window.requestIdleCallback',
    'page.ts javascript.builtins.Array.toSorted',
    'page.ts javascript.builtins.Promise.withResolvers',
    'page.ts javascript.regular_expressions.lookbehind_assertion',
  ]);
});

test('`dvh`, by which a page tells that its browser is too old, came with the declared versions', () => {
  const { support } = entryAt('css.types.length.viewport_percentage_units_dynamic').__compat;
  for (const { name, version } of BROWSERS) {
    expect(support[name === 'ios_saf' ? 'safari_ios' : name].version_added, name).toBe(version);
  }
});
