// Part of `npm run lint`: fails on what a browser of package.json's `browserslist` lacks.
import { unsupported } from './check.js';

const faults = await unsupported({
  styles: 'src/web',
  projects: ['tsconfig.web.json', 'tsconfig.worker.json'],
  entries: ['src/web/main.tsx', 'src/web/in-page.tsx'],
});
if (faults.length > 0) {
  console.error(faults.join('\n'));
  console.error('Do without it, or say in a comment why it is harmless: "browser-support FEATURE: the reason".');
  process.exitCode = 1;
}
