// Says why a store cannot be used, and what to do about it.
import type { StoreError } from '../store/store-error.ts';
import { cliWords } from './language.ts';
import { Stop } from './terminal.ts';

const words = cliWords.storeProblems;

export function stopFor(error: StoreError): Stop {
  const cause = error.cause as NodeJS.ErrnoException | undefined;
  return new Stop(1, words[error.problem](error.place, cause?.message.split('\n')[0] || cause?.code || ''));
}
