// Installs the peers under bench/, then starts the driver. It imports no dependency, so a fresh clone can run it.
import { installPackage } from '../scripts/own-package.js';
import { prepareWorkspace, runNode } from '../scripts/workspace.js';

prepareWorkspace();
installPackage('bench', 'Socket.IO and Colyseus');
runNode('--import', 'tsx', 'bench/main.ts', ...process.argv.slice(2));
