import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/** The oldest version of each browser that we support. @type {{ name: string, version: string }[]} */
export const BROWSERS = browserslist.map((query) => {
  const [, name, version] = /^(\w+) >= ([\d.]+)$/.exec(query) ?? [];
  if (!name) throw new Error(`In package.json, write "${query}" as "name >= version".`);
  return { name, version };
});

/** The same, as Vite names them. */
export const BUILD_TARGET = BROWSERS.map(({ name, version }) => `${name === 'ios_saf' ? 'ios' : name}${version}`);
