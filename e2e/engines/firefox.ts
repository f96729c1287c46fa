// Firefox speaks WebDriver BiDi by itself, so it needs no driver.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../support/cli.ts';
import { HOST } from '../support/launch.ts';
import { runProgram } from './program.ts';

const PREFERENCES = {
  'network.dns.localDomains': HOST,
  'network.proxy.type': 0,
  // As users have them. Automation would relax both.
  'security.fileuri.strict_origin_policy': true,
  'media.autoplay.default': 1,
};

export async function firefox() {
  const profile = scratchFolder(onTestFinished);
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const output = await runProgram(process.env.ROULETTE_FIREFOX ?? 'firefox-esr', flags);
  await expect.poll(output).toMatch(/ws:\/\/\S+\s/);
  const socket = new WebSocket(`${/ws:\/\/\S+/.exec(output())[0]}/session`);
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());

  const answers = [];
  socket.on('message', (data) => {
    const answer = JSON.parse(data);
    answers[answer.id]?.(answer);
  });
  async function send(method, params) {
    const { result, error, message } = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: answers.push(resolve) - 1, method, params }));
    });
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }

  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  return {
    host: HOST,
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    resize: (viewport) => send('browsingContext.setViewport', { context, viewport }),
    act: (source) => send('input.performActions', { context, actions: [source] }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    async evaluate(expression) {
      const answer = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text);
      return answer.result.value;
    },
  };
}
