import { cleanText, isBlank } from '../../../table/seating/names.ts';
import { SETTINGS } from '../../../table/settings.ts';

/** The title as the table will keep it: `null` for a blank one, and `undefined` for one that is too long. */
export function titleIn(typed: string): string | null | undefined {
  return isBlank(typed) ? null : (cleanText(typed, SETTINGS.title.longest) ?? undefined);
}
