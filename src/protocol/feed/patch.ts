/**
 * How one JSON value becomes another:
 * - a number, a string, a boolean or `null` replaces it, and so does `{"=": value}`;
 * - `{"-": [start, count]}` takes items out of a list;
 * - a list holds edits: a place and then its patch. A place is an index, or for an object the index of the field's
 *   name in sorted order. A string in place of an edit is added to the list's end.
 */
export type Patch = null | boolean | number | string | { '=': unknown } | { '-': [number, number] } | Patch[];

const fieldsOf = (object: object): string[] => Object.keys(object).sort();

/** Whatever has not changed is shared with `before`, so that a screen can tell by identity. */
export function patched(before: unknown, patch: Patch): unknown {
  if (typeof patch !== 'object' || patch === null) return patch;
  if ('=' in patch) return patch['='];
  if ('-' in patch) {
    const [start, count] = patch['-'];
    return (before as unknown[]).filter((_, index) => index < start || index >= start + count);
  }
  const fields = Array.isArray(before) ? undefined : fieldsOf(before as object);
  const after = (fields ? { ...(before as object) } : [...(before as unknown[])]) as Record<string, unknown> &
    unknown[];
  for (let at = 0; at < patch.length; at += 1) {
    const place = patch[at] as number | string;
    if (typeof place === 'string') after.push(place);
    else {
      const key = fields?.[place] ?? String(place);
      at += 1;
      after[key] = patched(after[key], patch[at] as Patch);
    }
  }
  return after;
}
