import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { welcome } from './welcome.ts';

function printed({ isTTY = true, NO_COLOR = undefined, TERM = 'xterm' }) {
  const before = process.stdout.isTTY;
  onTestFinished(() => {
    process.stdout.isTTY = before;
    vi.unstubAllEnvs();
  });
  process.stdout.isTTY = isTTY;
  vi.stubEnv('NO_COLOR', NO_COLOR);
  vi.stubEnv('TERM', TERM);
  return welcome('http://localhost:8080', ['http://127.0.0.1:8080'], 'games');
}

test.each([{}, { NO_COLOR: '' }])('a terminal gets the QR code in white on black: %o', (terminal) => {
  expect(printed(terminal)).toContain('\u001b[97;40m');
});

test.each([{ NO_COLOR: '1' }, { TERM: 'dumb' }, { isTTY: false }])(
  'the same text has no colour with %o',
  (terminal) => {
    expect(printed(terminal)).toBe(stripVTControlCharacters(printed({})));
  },
);
