import { prepareWorkspace, runNode } from './workspace.js';

prepareWorkspace();
runNode('node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2));
