import type { Patch } from './patch.ts';

/** The place of a part and then its patch, any number of times. A string by itself is a new row of the stakes. */
export type Update = readonly unknown[];

export const STAKES = 2;
/** These two places hold no part: they give the table's time, and the id of a command that is accepted. */
export const TIME = -1;
export const ACKNOWLEDGED = -2;

/** What an update says about one part, as JSON with a comma before it. */
export function encodePatch(place: number, patch: Patch | undefined): string {
  if (patch === undefined) return '';
  const json = JSON.stringify(patch);
  const onlyAddsRows = place === STAKES && Array.isArray(patch) && patch.every((edit) => typeof edit === 'string');
  return onlyAddsRows ? `,${json.slice(1, -1)}` : `,${place},${json}`;
}

export function* patchesIn(update: Update): Generator<[place: number, patch: Patch]> {
  for (let at = 0; at < update.length; at += 1) {
    const place = update[at] as number | string;
    yield typeof place === 'string' ? [STAKES, [place]] : [place, update[++at] as Patch];
  }
}
