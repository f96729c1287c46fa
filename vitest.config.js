import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const find = (...programs) => programs.map((program) => `e2e/support/find-${program}.ts`);

export default defineConfig({
  test: {
    // Time limits only catch a hang: no test measures speed.
    testTimeout: 180_000,
    maxWorkers: Math.max(2, Math.min(4, availableParallelism() - 1)),
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'], globalSetup: find('postgres') } },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          exclude: ['e2e/engines/**'],
          globalSetup: find('browser', 'postgres', 'nginx'),
        },
      },
    ],
  },
});
