// A Vite plugin that writes the first script and style sheet into the document. A phone then has the player's page one
// round trip sooner, and receives it while its browser is still starting the tab.
import assert from 'node:assert/strict';
import { basename } from 'node:path';

/** Nothing can import an inline module, so the screens that load later find its exports here. */
const EXPORTS = 'globalThis.rouletteExports';

/** `a as b, c` becomes `[['a', 'b'], ['c', 'c']]`. @param {string} list @returns {string[][]} */
function renamings(list) {
  return list.split(',').map((item) => {
    const [from, to = from] = item.trim().split(' as ');
    return [from, to];
  });
}

/** @param {string} text @param {RegExp} pattern @param {(...groups: string[]) => string} make @returns {string} */
function replaceOnce(text, pattern, make) {
  assert.ok(pattern.test(text), `The bundler's output no longer matches ${pattern}.`);
  return text.replace(pattern, (_match, ...groups) => make(...groups));
}

/** @param {string} code @returns {string} */
function asInline(code) {
  const exporting = replaceOnce(code.trim(), /export\{([^}]+)\};?$/, (list) => {
    return `${EXPORTS}={${renamings(list).map(([local, name]) => `${name}:${local}`)}};`;
  });
  // Its neighbours would be sought beside the page's address.
  return exporting.replace(/(import\(|from ?)(["`])\.\//g, '$1$2/assets/');
}

/** @param {string} code @param {string} entry @returns {string} */
function withoutImportOf(code, entry) {
  const rewritten = code.replace(/import(?:\{([^}]+)\}from)?"\.\/([^"]+)";/g, (statement, list, file) => {
    if (file !== entry) return statement;
    return list ? `const{${renamings(list).map(([name, local]) => `${name}:${local}`)}}=${EXPORTS};` : '';
  });
  assert.ok(!rewritten.includes(entry), `A chunk still names ${entry}.`);
  return rewritten;
}

/** @type {import('vite').Plugin} */
export const inlineEntry = {
  name: 'inline-entry',
  apply: 'build',
  enforce: 'post',
  transform(code, id) {
    if (!/\.tsx?$/.test(id)) return;
    assert.doesNotMatch(code, /^export (let|var) /m, `${id}: other screens would keep this export's first value.`);
  },
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry);
      const [sheet] = entry.viteMetadata.importedCss;
      const [script, style] = [asInline(entry.code), String(bundle[sheet].source).trim()];
      assert.doesNotMatch(script + style, /<\/(script|style)|<!--/i, 'This text would end its element.');

      const page = bundle['index.html'];
      page.source = replaceOnce(page.source, /<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`);
      page.source = replaceOnce(
        page.source,
        /<script[^>]*><\/script>/,
        () => `<script type="module">${script}</script>`,
      );
      for (const chunk of chunks)
        if (chunk !== entry) chunk.code = withoutImportOf(chunk.code, basename(entry.fileName));
      delete bundle[entry.fileName];
      delete bundle[sheet];
    },
  },
};
