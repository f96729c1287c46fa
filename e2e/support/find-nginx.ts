import { installedNginx, TESTS_HOSTING, withoutProgram } from './find-programs.ts';

export default function setup(project) {
  const program = installedNginx();
  project.provide('nginx', program ?? null);
  return program ? undefined : withoutProgram('NGINX', 'Install nginx.', TESTS_HOSTING);
}
