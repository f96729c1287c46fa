import postcss from 'postcss';
import { entryAt } from './data.js';

/** MDN files these units under another name. */
const UNITS = [
  [/^d(vw|vh|vi|vb|vmin|vmax)$/, 'viewport_percentage_units_dynamic'],
  [/^s(vw|vh|vi|vb|vmin|vmax)$/, 'viewport_percentage_units_small'],
  [/^l(vw|vh|vi|vb|vmin|vmax)$/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
];
const FUNCTION_FAMILIES = [
  '',
  'color.',
  'gradient.',
  'image.',
  'basic-shape.',
  'transform-function.',
  'easing-function.',
];

/** @param {string} text @param {RegExp} pattern @returns {string[]} */
const all = (text, pattern) => [...text.replace(/"[^"]*"/g, '').matchAll(pattern)].map(([, found]) => found);

/** @param {import('postcss').ChildNode} node @returns {string[]} */
function featuresOf(node) {
  if (node.type === 'rule') return all(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`);
  if (node.type === 'atrule') {
    const rule = `css.at-rules.${node.name}`;
    return [rule, ...all(node.params, /\((?:min-|max-)?([a-z-]+)/g).map((name) => `${rule}.${name}`)];
  }
  if (node.type !== 'decl') return [];
  const descriptor = `css.at-rules.${node.parent.name}.${node.prop}`;
  const property = entryAt(descriptor) ? descriptor : `css.properties.${node.prop}`;
  // MDN dates these keywords by their arrival in flex boxes. Grids always had them.
  const alignsGrid = /^(align|justify|place)-/.test(node.prop) && node.parent.some(({ value }) => value === 'grid');
  if (alignsGrid) return [property];
  return [
    property,
    ...all(node.value, /(?<![\w#-])([a-z][a-z-]*)(?![\w(-])/g).map((keyword) => `${property}.${keyword}`),
    ...all(node.value, /([a-z-]+)\(/g).flatMap((name) =>
      FUNCTION_FAMILIES.map((family) => `css.types.${family}${name}`),
    ),
    ...all(node.value, /\d([a-z]+)\b/g).map(
      (unit) => `css.types.length.${UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit}`,
    ),
  ];
}

/** What a style sheet uses, by MDN's names. @param {string} text @returns {{ path: string, line: number }[]} */
export function cssFeatures(text) {
  const found = [];
  postcss.parse(text).walk((node) => {
    for (const path of featuresOf(node)) found.push({ path, line: node.source.start.line });
  });
  return found;
}
