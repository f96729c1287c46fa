import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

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

/** Vite would merge a second script of the document into the first, so this one is written into it afterwards. */
const earlySocket = {
  name: 'early-socket',
  config: () => ({ build: { rolldownOptions: { input: ['src/web/index.html', 'src/web/early-socket.ts'] } } }),
  transformIndexHtml(html, { bundle }) {
    const { fileName, code } = Object.values(bundle).find(({ name }) => name === 'early-socket');
    delete bundle[fileName];
    return html.replace('<script', () => `<script type="module" async>${code.trim()}</script>\n    <script`);
  },
  apply: 'build',
};

// Players bring old phones.
const target = ['chrome100', 'safari15.4', 'firefox100'];

const SITE = {
  plugins: [earlySocket, precompress],
  build: { target, outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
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
