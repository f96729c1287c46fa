import { installedServer, TESTS_HOSTING, withoutProgram } from './find-programs.ts';

export default function setup(project) {
  const program = installedServer('pgbouncer');
  project.provide('pgbouncer', program ?? null);
  return program ? undefined : withoutProgram('PGBOUNCER', 'Install PgBouncer, or put it on the PATH.', TESTS_HOSTING);
}
