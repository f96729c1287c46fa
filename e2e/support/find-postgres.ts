import { installedPostgres, TESTS_HOSTING, withoutProgram } from './find-programs.ts';

export default function setup(project) {
  const folder = installedPostgres();
  project.provide('postgres', folder ?? null);
  return folder
    ? undefined
    : withoutProgram('POSTGRESQL', 'Install PostgreSQL, or put its initdb on the PATH.', TESTS_HOSTING);
}
