import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const onPath = () => (process.env.PATH ?? '').split(delimiter);

/** Debian and Homebrew keep each version in a folder of its own, off the PATH. Newest first. */
function versionsIn(parent, pattern) {
  const names = existsSync(parent) ? readdirSync(parent).filter((name) => pattern.test(name)) : [];
  return names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true })).map((name) => join(parent, name, 'bin'));
}

/** The folder that holds initdb and pg_ctl. */
export function installedPostgres() {
  const folder = [
    ...onPath(),
    ...versionsIn('/usr/lib/postgresql', /^\d/),
    ...['/opt/homebrew/opt', '/usr/local/opt'].flatMap((parent) => versionsIn(parent, /^postgresql/)),
  ].find((each) => ['initdb', 'pg_ctl', 'postgres'].every((program) => existsSync(join(each, program))));
  return folder && dirname(realpathSync(join(folder, 'pg_ctl')));
}

export function installedServer(program) {
  return [...onPath(), '/usr/sbin'].map((folder) => join(folder, program)).find((path) => existsSync(path));
}

/** Hosting is tested on Linux. */
export const TESTS_HOSTING = process.platform === 'linux';

/** A global set-up's answer to a missing program: a failure under CI=true, and otherwise a warning at the end. */
export function withoutProgram(name, advice, neededInCi = true) {
  if (neededInCi && process.env.CI === 'true')
    throw new Error(`${name} TESTS CANNOT RUN, which fails under CI=true. ${advice}`);
  return () => console.warn(`\n${'!'.repeat(80)}\n${name} TESTS WERE SKIPPED. ${advice}\n${'!'.repeat(80)}\n`);
}
