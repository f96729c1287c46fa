import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { alreadyOpen, welcome } from './welcome.ts';

const LINK = 'http://localhost:8080/#owner=sesame';

function printed({ isTTY = true, NO_COLOR = undefined, TERM = 'xterm' }, text = welcome) {
  const before = process.stdout.isTTY;
  onTestFinished(() => {
    process.stdout.isTTY = before;
    vi.unstubAllEnvs();
  });
  process.stdout.isTTY = isTTY;
  vi.stubEnv('NO_COLOR', NO_COLOR);
  vi.stubEnv('TERM', TERM);
  return text(LINK, ['http://127.0.0.1:8080'], 'games');
}

test.each([{}, { NO_COLOR: '' }])('a terminal gets the QR code in white on black: %o', (terminal) => {
  expect(printed(terminal)).toContain('\u001b[97;40m');
});

test.each([{ NO_COLOR: '1' }, { TERM: 'dumb' }])('the same text has no colour with %o', (terminal) => {
  expect(printed(terminal)).toBe(stripVTControlCharacters(printed({})));
});

test.each([welcome, alreadyOpen])('only a terminal gets the owner’s key, and a log gets plain text: %o', (text) => {
  expect(printed({}, text)).toContain(LINK);
  const logged = printed({ isTTY: false }, text);
  expect(logged).toMatch(/http:\/\/localhost:8080\n.*owner\.key/s);
  expect(logged).not.toContain('sesame');
  expect(logged).toBe(stripVTControlCharacters(logged));
});
