import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { BUILD_TARGET as target } from './scripts/browsers.js';
import { languagePages } from './scripts/language-pages.js';

/** Writes a .gz beside each text file, so that the server compresses nothing while people wait. */
const precompress = {
  name: 'precompress',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css|html|svg)$/.test(name)) continue;
        const source = gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 });
        this.emitFile({ type: 'asset', fileName: `${name}.gz`, source });
      }
    },
  },
};

const SITE = {
  plugins: [languagePages, precompress],
  build: { target, outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
};

const ONE_FILE = {
  plugins: [viteSingleFile()],
  build: { target, outDir: '../../dist', emptyOutDir: false, rolldownOptions: { input: 'src/web/roulette.html' } },
};

export default defineConfig(({ mode }) => ({
  root: 'src/web',
  logLevel: 'warn',
  ...(mode === 'one-file' ? ONE_FILE : SITE),
}));
