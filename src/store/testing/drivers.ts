import { isBuiltin } from 'node:module';
import { libsqlDriver, nodeDriver } from '../sqlite-driver.ts';

const hasOwn = isBuiltin('node:sqlite');

/**
 * The SQLite drivers to test on this Node. Beside Node's own, libsql is left out on Windows: it has no ARM build
 * there, and is never used.
 */
export const DRIVERS = [
  ...(hasOwn ? [{ name: 'node:sqlite', load: nodeDriver }] : []),
  ...(hasOwn && process.platform === 'win32' ? [] : [{ name: 'libsql', load: libsqlDriver }]),
];
