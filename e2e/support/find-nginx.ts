import { installedServer, TESTS_HOSTING, withoutProgram } from './find-programs.ts';

export default function setup(project) {
  const program = installedServer('nginx');
  project.provide('nginx', program ?? null);
  return program ? undefined : withoutProgram('NGINX', 'Install nginx.', TESTS_HOSTING);
}
