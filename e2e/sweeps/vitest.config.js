import { defineConfig } from 'vitest/config';
import { common, find } from '../../vitest.config.js';

export default defineConfig({
  test: { ...common, include: ['e2e/sweeps/*.test.ts'], globalSetup: find('browser') },
});
