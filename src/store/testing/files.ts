import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The files of a folder, end to end. */
export function bytesIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((each) => each.isFile());
  return Buffer.concat(files.map(({ name }) => readFileSync(join(folder, name))));
}

/** Changes bytes behind the database's back, wherever they occur. Each character stands for one byte. */
export function replaceIn(file, before, after) {
  const text = readFileSync(file, 'latin1');
  if (!text.includes(before)) throw new Error(`${file} does not hold ${before}`);
  writeFileSync(file, text.replaceAll(before, after), 'latin1');
}
