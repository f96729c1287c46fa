// MDN's tables of what each browser supports.
import { createRequire } from 'node:module';
import { BROWSERS } from '../browsers.js';

const tables = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** @param {string} a @param {string} b */
const compare = (a, b) => a.replace('≤', '').localeCompare(b, 'en', { numeric: true });

/** @param {string} path Such as `api.Element.closest`. */
export const entryAt = (path) => path.split('.').reduce((entry, key) => entry?.[key], tables);

/** The supported browsers that lack a feature. One that MDN does not list is lacked by none. @returns {string[]} */
export function lacking(path, { prefixWillDo = false } = {}) {
  const support = entryAt(path)?.__compat?.support;
  return BROWSERS.filter(({ name, version }) => {
    const has = ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: renamed }) =>
      /\d/.test(added) &&
      compare(added, version) <= 0 &&
      (!removed || compare(removed, version) > 0) &&
      !(flags || renamed || (prefix && !prefixWillDo));
    return support && ![support[name === 'ios_saf' ? 'safari_ios' : name]].flat().some(has);
  }).map(({ name, version }) => `${name} ${version}`);
}
