// The folder for Windows or macOS: a Node, the server, the pages and a launcher.
import { createWriteStream, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { noticeOf, section } from '../notices.js';
import { ROOT } from '../workspace.js';

const FILES = join(ROOT, 'scripts', 'release', 'files');
const PLAIN = 0o100644;
const EXECUTABLE = 0o100755;

const SYSTEMS = {
  windows: { launcher: 'La Roulette.cmd', node: 'node.exe', newline: '\r\n' },
  macos: { launcher: 'La Roulette.command', node: 'node', newline: '\n' },
};

/** @param {string[]} parts @returns {string} */
const read = (...parts) => readFileSync(join(...parts), 'utf8');

/**
 * Node's archives have their licence beside node.exe, or above bin/node. For an executable that came alone, the copy
 * kept here is Node 24's.
 * @param {string} executable @returns {string}
 */
function nodeLicence(executable) {
  const shipped = ['.', '..']
    .map((folder) => join(dirname(executable), folder, 'LICENSE'))
    .filter((file) => existsSync(file))
    .map((file) => read(file))
    .find((text) => text.startsWith('Node.js is licensed'));
  return shipped ?? read(FILES, 'node-licence.txt');
}

/** @param {string} executable @param {string[]} packages @returns {string} */
function notices(executable, packages) {
  return [
    section({ title: 'La Roulette (MIT)', text: read(ROOT, 'LICENSE') }),
    read(ROOT, 'dist', 'NOTICES.txt').trim(),
    'La Roulette’s server includes the following work, and runs on Node.js.',
    ...packages.map((folder) => section(noticeOf(folder))),
    section({ title: 'Node.js', text: nodeLicence(executable) }),
    '',
  ].join('\n\n');
}

/** @returns {string[]} The built pages, from dist. */
function pages() {
  const web = readdirSync(join(ROOT, 'dist', 'web'), { recursive: true, encoding: 'utf8' })
    .map((file) => `web/${file.replaceAll(sep, '/')}`)
    .filter((file) => statSync(join(ROOT, 'dist', file)).isFile());
  return ['roulette.html', ...web.sort()];
}

/**
 * @param {string} destination
 * @param {import('../release.js').Node} node
 * @param {import('./server-bundle.js').ServerBundle} server
 * @returns {Promise<void>}
 */
export async function writeZip(destination, { target, file }, server) {
  const [systemName] = target.split('-');
  const system = SYSTEMS[systemName];
  const { name, version, type } = JSON.parse(read(ROOT, 'package.json'));

  const zip = new ZipFile();
  /** @param {string} path @param {string | Buffer} content @param {number} mode @returns {void} */
  const add = (path, content, mode = PLAIN) =>
    zip.addBuffer(Buffer.from(content), `La Roulette/${path}`, { mode, compressionLevel: 9 });
  /** @param {string} text @returns {string} */
  const withNewlines = (text) => text.replace(/\r?\n/g, system.newline);

  add(system.launcher, withNewlines(read(FILES, system.launcher)), EXECUTABLE);
  add('Lisez-moi - Read me.txt', withNewlines(read(FILES, `read-me-${systemName}.txt`)));
  add('NOTICES.txt', withNewlines(notices(file, server.packages)));
  add(`app/${system.node}`, readFileSync(file), EXECUTABLE);
  // Laid out as the npm package is, since the command finds its version and its pages from its own place.
  add('app/package.json', JSON.stringify({ name, version, type }));
  add('app/dist/cli/main.js', server.code);
  for (const page of pages()) add(`app/dist/${page}`, readFileSync(join(ROOT, 'dist', page)));
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(destination));
}
