import { defineConfig } from 'vitest/config';

export const find = (...programs) => programs.map((program) => `e2e/support/find-${program}.ts`);

export const common = {
  // Time limits only catch a hang: no test measures speed.
  testTimeout: 180_000,
  // Also on two cores: a browser test spends half its time waiting for a page.
  maxWorkers: 4,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
};

export default defineConfig({
  test: {
    ...common,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['src/**/*.test.ts', 'bench/*.test.ts'], globalSetup: find('postgres') },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          exclude: ['e2e/engines/**', 'e2e/hosted/**', 'e2e/sweeps/**'],
          globalSetup: find('browser', 'postgres', 'pgbouncer', 'nginx'),
        },
      },
    ],
  },
});
