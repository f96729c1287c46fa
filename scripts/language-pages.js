// A Vite plugin that writes the document once for each language, with a hint to fetch that language's words. They then
// travel beside the first script, not a round trip after it.

/** @type {import('vite').Plugin} */
export const languagePages = {
  name: 'language-pages',
  apply: 'build',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const page = String(bundle['index.html'].source);
    for (const chunk of Object.values(bundle)) {
      const language = /locales\/([^/]+)\/phone\.ts$/.exec(chunk.facadeModuleId ?? '')?.[1];
      if (!language) continue;
      const files = new Set([chunk.fileName]);
      for (const file of files) for (const imported of bundle[file].imports) files.add(imported);
      const hints = [...files]
        .filter((file) => !page.includes(file))
        .map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`);
      this.emitFile({
        type: 'asset',
        fileName: `${language}.html`,
        source: page.replace('</head>', `${hints.join('')}</head>`),
      });
    }
    delete bundle['index.html'];
  },
};
