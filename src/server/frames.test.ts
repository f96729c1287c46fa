import { once } from 'node:events';
import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { textFrame } from './frames.ts';

test.each([0, 123, 124, 65_533, 65_534])('ws reads back a frame of %i letters and an accent', async (letters) => {
  const text = `é${'x'.repeat(letters)}`;
  const receiver = new Receiver();
  const received = once(receiver, 'message');
  receiver.write(textFrame(text));
  expect((await received)[0].toString()).toBe(text);
});
