import { prepareWorkspace } from './workspace.js';

prepareWorkspace();
// In this process, so that Ctrl+C and SIGTERM reach the server.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
