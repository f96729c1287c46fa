import { cliWords } from './language.ts';

export const words = cliWords.backupWords;
