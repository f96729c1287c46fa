import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../workspace.js';

/** @typedef {{ code: string, packages: string[] }} ServerBundle `packages` are the folders of those that it holds. */

/** Addons that pg and ws use if they are installed. */
const OPTIONAL_ADDONS = ['pg-native', 'bufferutil', 'utf-8-validate'];

/** The built command and its dependencies, as one script. @returns {Promise<ServerBundle>} */
export async function bundleServer() {
  const { output } = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: join(ROOT, 'dist', 'cli', 'main.js'),
      target: 'node22',
      write: false,
      rolldownOptions: { external: OPTIONAL_ADDONS, output: { codeSplitting: false } },
    },
  });
  const [{ code, moduleIds }] = output;
  const folders = moduleIds.flatMap((id) => /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  return { code, packages: [...new Set(folders)].sort() };
}
