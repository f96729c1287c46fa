import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { common, find } from '../../vitest.config.js';

export default defineConfig({
  resolve: { alias: { './testing/test-server.ts': fileURLToPath(new URL('test-server.ts', import.meta.url)) } },
  test: {
    ...common,
    maxWorkers: 2,
    include: ['e2e/hosted/*.test.ts', 'src/server/{api,guards,hall,roles}.test.ts'],
    globalSetup: ['e2e/hosted/set-up.ts', ...find('browser')],
  },
});
