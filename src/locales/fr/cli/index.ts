export { audit } from './audit.ts';
export { auditReport } from './audit-report.ts';
export { backupWords } from './backup-words.ts';
export { commander } from './commander.ts';
export { listen } from './listen.ts';
export { main } from './main.ts';
export { odds } from './odds.ts';
export { options } from './options.ts';
export { serve } from './serve.ts';
export { settle } from './settle.ts';
export { simulate } from './simulate.ts';
export { simulateReport } from './simulate-report.ts';
export { storeProblems } from './store-problems.ts';
export { welcome } from './welcome.ts';

/** The rules library words a wrong bet in French or English. */
export const libraryLanguage: 'fr' | 'en' = 'fr';
