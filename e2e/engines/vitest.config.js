import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['e2e/engines/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
