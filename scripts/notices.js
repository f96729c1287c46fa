// The screens bundle other people's work, whose licences ask to travel with it.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './workspace.js';

const BROWSER_FOLDERS = ['web', 'client', 'room', 'protocol', 'table', 'rules'];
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

/** @param {string} name @returns {{ title: string, text: string, holders: string }} */
function noticeOf(name) {
  const file = readdirSync(join(ROOT, 'node_modules', name)).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
  const text = read('node_modules', name, file).trim();
  const { license } = JSON.parse(read('node_modules', name, 'package.json'));
  const holders = text.match(/^Copyright (?:\(c\)|\d).*?(?=\. [A-Z]|$)/gm) ?? [];
  return { title: `${name} (${license})`, text, holders: holders.join('; ') };
}

/** Writes the full texts in dist, and the credits in the one file, which travels alone. @returns {void} */
export function writeNotices() {
  const notices = bundledPackages().map(noticeOf);
  const sections = ['La Roulette’s screens (web/ and roulette.html) include the following work.', VOICE].concat(
    notices.map(({ title, text }) => `===== ${title} =====\n\n${text}`),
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
