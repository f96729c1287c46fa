import type { Table } from '../../../table/state.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { hallWords } from '../../platform/language/words.ts';

export function tableNameOf({ tableNames }: Pick<Table, 'tableNames'>, number: number): string {
  return isolated(tableNames[number] ?? hallWords().table(number));
}

/** A mean is shown to the nearest half chip. */
export const roundedMean = (score: number): number => Math.round(2 * score) / 2;
