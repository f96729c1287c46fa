// WebKitGTK, the engine of Safari as Linux has it, through its own WebDriver server.
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../support/free-port.ts';
import { runProgram } from './program.ts';

export async function webkit() {
  const port = await freePort();
  await runProgram('xvfb-run', ['-a', '-s', '-screen 0 1600x1200x24', 'WebKitWebDriver', `--port=${port}`], {
    no_proxy: '*',
    // Painting through a graphics card that is only imitated is far slower.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect.poll(() => call('GET', '/status')).toMatchObject({ ready: true });
  const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  onTestFinished(() => call('DELETE', session));
  return {
    // Loopback, but not a secure origin.
    host: '[::ffff:7f00:1]',
    goto: (url) => call('POST', `${session}/url`, { url }),
    resize: (size) => call('POST', `${session}/window/rect`, size),
    act: (source) => call('POST', `${session}/actions`, { actions: [source] }),
    screenshot: () => call('GET', `${session}/screenshot`),
    evaluate: (expression) => call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
  };
}
