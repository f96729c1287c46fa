// Stands in for src/server/testing/test-server.ts, so that the same API tests run against the Worker.
import { afterAll, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { spawnProbed } from './runtime.ts';

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

const start = (atEnd, env = {}) => spawnProbed(['--data', scratchFolder(atEnd)], atEnd, env);
let shared = null;

/** A file's tests share one runtime, which forgets every address between them. */
export async function testServer({ key = '' } = {}) {
  if (key) return start(onTestFinished, { ROULETTE_KEY: key });
  shared ??= start((cleanUp) => cleanUps.push(cleanUp));
  const server = await shared;
  await server.probe('reset');
  return server;
}
