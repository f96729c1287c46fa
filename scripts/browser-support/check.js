import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { build } from 'vite';
import { BUILD_TARGET } from '../browsers.js';
import { cssFeatures } from './css.js';
import { lacking } from './data.js';
import { apiFeatures, syntaxFeatures } from './script.js';

/** A comment that names a feature, and says why its file does well without it. */
const EXCUSE = /browser-support (\S+): \S/g;

/** Finishing touches, which a browser may ignore. */
const OPTIONAL_STYLE = /^css\.properties\.(-webkit-|cursor|overscroll-behavior|content-visibility|contain-intrinsic)/;

/** @param {string} name @param {string} text @param {{ path: string, line: number }[]} uses @returns {string[]} */
function faults(name, text, uses) {
  const excused = [...text.matchAll(EXCUSE)].map(([, word]) => word.toLowerCase());
  return uses.flatMap(({ path, line }) => {
    // The build adds the prefixes that style sheets need.
    const browsers = lacking(path, { prefixWillDo: path.startsWith('css.') });
    const isHarmless = OPTIONAL_STYLE.test(path) || excused.some((word) => path.toLowerCase().includes(word));
    if (browsers.length === 0 || isHarmless) return [];
    return [`${name}:${line} ${path} is not in ${browsers.join(', ')}`];
  });
}

/** @param {string} folder @returns {string[]} */
function styleFaults(folder) {
  const sheets = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.css'));
  return sheets.flatMap((name) => {
    const text = readFileSync(join(folder, name), 'utf8');
    return faults(relative('.', join(folder, name)), text, cssFeatures(text));
  });
}

/** @param {string} project The path of a tsconfig. @returns {string[]} */
function apiFaults(project) {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(project, {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  return program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile)
    .flatMap((file) => faults(relative('.', file.fileName), file.text, apiFeatures(program, file)));
}

/** As built, so that dependencies count too. @param {string[]} input @returns {Promise<string[]>} */
async function syntaxFaults(input) {
  const options = { target: BUILD_TARGET, write: false, minify: false, rolldownOptions: { input } };
  const { output } = await build({ configFile: false, logLevel: 'error', publicDir: false, build: options });
  return output
    .flatMap(({ modules = {} }) => Object.entries(modules))
    .flatMap(([id, { code }]) => faults(`${relative('.', id)} (as built)`, code ?? '', syntaxFeatures(code ?? '')));
}

/**
 * All that the pages use and a supported browser lacks.
 * @param {{ styles: string, projects: string[], entries: string[] }} pages @returns {Promise<string[]>}
 */
export async function unsupported({ styles, projects, entries }) {
  return [...new Set([...styleFaults(styles), ...projects.flatMap(apiFaults), ...(await syntaxFaults(entries))])];
}
