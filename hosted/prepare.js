// Brings the hosted edition up to date. It imports no dependency, so a fresh clone can run it.
import { fetchedNode, installPackage } from '../scripts/own-package.js';
import { prepareWorkspace } from '../scripts/workspace.js';

/** So that Cloudflare's tools call nobody but to deploy. */
export const QUIET = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** Installs and builds what has changed. @returns {Promise<string>} A Node on which those tools run. */
export async function prepareHosted() {
  prepareWorkspace();
  installPackage('hosted', 'Cloudflare’s tools');
  await (await import('./build.js')).buildHosted();
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const node = major > 22 || (major === 22 && minor >= 19) ? process.execPath : fetchedNode('hosted');
  if (node) return node;
  console.error(`L’édition hébergée demande Node.js 22.19 ou plus. Celui-ci est ${process.version}.`);
  console.error(`The hosted edition needs Node.js 22.19 or later. This one is ${process.version}.`);
  process.exit(1);
}
