import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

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

export default defineConfig({
  root: 'src/web',
  logLevel: 'warn',
  plugins: [precompress],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Players bring old phones.
    target: ['chrome100', 'safari15.4', 'firefox100'],
  },
});
