import { expect } from 'vitest';
import { snap } from './browser.ts';
import { layoutFaults } from './inspect.ts';

/** Waits for a layout with no fault, since a call slides in over the line below it. The picture is taken either way. */
export const expectToFit = (page, picture) =>
  expect
    .poll(() => layoutFaults(page), { message: picture })
    .toEqual([])
    .finally(() => snap(page, picture));
