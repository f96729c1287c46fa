import { afterAll, beforeAll, inject } from 'vitest';
import { startPostgres } from './postgres.ts';

export const hasPostgres = Boolean(inject('postgres'));

/** One cluster for the tests of a file, so that stopping it troubles no other file. */
export function postgresForFile() {
  let cluster = null;
  let cleanUp = null;
  beforeAll(async () => {
    if (!hasPostgres) return;
    cluster = await startPostgres(inject('postgres'), (step) => {
      cleanUp = step;
    });
  });
  afterAll(() => cleanUp?.());
  return () => cluster;
}
