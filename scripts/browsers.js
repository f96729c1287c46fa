import { readFileSync } from 'node:fs';

/** The oldest version of each browser that we support, as `name >= version`. @type {string[]} */
export const BROWSERS = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).browserslist;

/** The same, as Vite names them. */
export const BUILD_TARGET = BROWSERS.map((query) => query.replace('ios_saf', 'ios').replace(' >= ', ''));
