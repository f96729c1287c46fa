// The screens bundle other people's work, whose licences ask to travel with it.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './workspace.js';

const BROWSER_FOLDERS = ['web', 'client', 'room', 'protocol', 'locales', 'analysis', 'table', 'rules'];
const VOICE = 'The voice clips are recorded with SVOX Pico (Apache-2.0). Copyright (c) 2008-2009 SVOX AG';

/** @param {string[]} parts @returns {string} */
const read = (...parts) => readFileSync(join(ROOT, ...parts), 'utf8');

/** The packages that the browser's code and styles import. @returns {string[]} */
function bundledPackages() {
  const sources = BROWSER_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, 'src', folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(tsx?|css)$/.test(file) && !/\.test\.|testing/.test(file))
      .map((file) => read('src', folder, file)),
  ).join('\n');
  const { dependencies, devDependencies } = JSON.parse(read('package.json'));
  return Object.keys({ ...dependencies, ...devDependencies })
    .filter((name) => new RegExp(`(?:from |import[ (]|url\\()["']${name}["'/]`).test(sources))
    .sort();
}

/** A few packages keep their licence at the end of their README. @param {string} folder @returns {string} */
function licenceIn(folder) {
  /** @param {RegExp} pattern @returns {string | undefined} */
  const textOf = (pattern) => {
    const file = readdirSync(folder).find((each) => pattern.test(each));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  const text = textOf(/^licen[cs]e/i) ?? textOf(/^readme/i)?.split(/^#+ licen[cs]e\s*$/im)[1];
  if (!text) throw new Error(`${folder} is bundled, but has no licence text.`);
  return text.trim();
}

/** @param {string} folder A package's. @returns {{ title: string, text: string, holders: string }} */
export function noticeOf(folder) {
  const text = licenceIn(folder);
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const holders = text.match(/^Copyright (?:\(c\)|\d).*?(?=\. [A-Z]|$)/gm) ?? [];
  return { title: `${name} (${license})`, text, holders: holders.join('; ') };
}

/** @param {{ title: string, text: string }} notice @returns {string} */
export const section = ({ title, text }) => `===== ${title} =====\n\n${text.trim()}`;

/** Writes the full texts in dist, and the credits in the one file, which travels alone. @returns {void} */
export function writeNotices() {
  const notices = bundledPackages().map((name) => noticeOf(join(ROOT, 'node_modules', name)));
  const sections = ['La Roulette’s screens (web/ and roulette.html) include the following work.', VOICE].concat(
    notices.map(section),
  );
  writeFileSync(join(ROOT, 'dist', 'NOTICES.txt'), `${sections.join('\n\n')}\n`);

  const credits = [
    'La Roulette (MIT) includes:',
    ...notices.map(({ title, holders }) => `${title}. ${holders}`),
    VOICE,
    'The licence texts are in dist/NOTICES.txt of the la-roulette package, and at https://spdx.org/licenses/',
  ];
  // At the end, because the charset must stay within the first 1,024 bytes.
  appendFileSync(join(ROOT, 'dist', 'roulette.html'), `<!--\n${credits.join('\n')}\n-->\n`);
}
