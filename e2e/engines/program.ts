import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Runs a program until the end of the test, and returns a way to read what it has printed. */
export async function runProgram(command, args, env = {}) {
  // In a group of its own, so that the processes that it starts end with it.
  const child = spawn(command, args, { detached: true, env: { ...process.env, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  await once(child, 'spawn').catch((cause) => {
    throw new Error(`${command} is not installed: .ci/run lists the packages.`, { cause });
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
  });
  return () => output;
}
