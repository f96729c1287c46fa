import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Time limits only catch a hang: no test measures speed.
    testTimeout: 180_000,
    maxWorkers: Math.max(2, Math.min(4, availableParallelism() - 1)),
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'e2e', include: ['e2e/**/*.test.ts'], globalSetup: 'e2e/support/find-browser.ts' },
      },
    ],
  },
});
