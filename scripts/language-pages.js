// A Vite plugin that writes the document once for each language, with a hint to fetch that language's words. They then
// travel beside the first script, not a round trip after it.

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/** @param {Chunk} chunk @param {string} part @returns {string | undefined} */
const languageOf = (chunk, part) => new RegExp(`locales/([^/]+)/${part}\\.ts$`).exec(chunk.facadeModuleId ?? '')?.[1];

/** @type {import('vite').Plugin} */
export const languagePages = {
  name: 'language-pages',
  apply: 'build',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const page = String(bundle['index.html'].source);
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');

    /** @param {Chunk[]} roots @returns {string[]} The scripts and styles that they need, and that the page lacks. */
    function filesOf(roots) {
      const needed = new Set(roots);
      for (const chunk of needed) for (const imported of chunk.imports) needed.add(bundle[imported]);
      const files = [...needed].flatMap((chunk) => [chunk.fileName, ...chunk.viteMetadata.importedCss]);
      return [...new Set(files)].filter((file) => !page.includes(file));
    }

    for (const chunk of chunks) {
      const language = languageOf(chunk, 'phone');
      if (!language) continue;
      const hints = filesOf([chunk]).map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`);
      this.emitFile({
        type: 'asset',
        fileName: `${language}.html`,
        source: page.replace('</head>', `${hints.join('')}</head>`),
      });
    }
    delete bundle['index.html'];
  },
};
