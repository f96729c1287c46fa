// The difference between two JSON values. It is a merge patch (RFC 7386) in which `null` is a value, and lists can be edited.

/**
 * An object edits an object by name, or a list by index, once the keys under `-` are taken out. Anything else replaces
 * the value. So a list cannot become an object, which no typed value does.
 */
export type Patch = unknown;

type Fields = Record<string, unknown>;

const REMOVED = '-';

const isComposite = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** An item that is found further on means that those before it were taken out. */
function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch {
  if (after.length === 0) return before.length === 0 ? undefined : after;
  let edits: Fields | undefined;
  const removed: number[] = [];
  for (let index = 0; index < after.length; index += 1) {
    const item = after[index];
    if (item === before[index + removed.length]) continue;
    const found = isComposite(item) ? before.indexOf(item, index + removed.length) : -1;
    while (index + removed.length < found) removed.push(index + removed.length);
    const patch = diff(before[index + removed.length], item);
    if (patch !== undefined) edits = Object.assign(edits ?? {}, { [index]: patch });
  }
  while (after.length + removed.length < before.length) removed.push(after.length + removed.length);
  return removed.length > 0 ? { ...edits, [REMOVED]: removed } : edits;
}

function diffObjects(before: Fields, after: Fields): Patch {
  let edits: Fields | undefined;
  for (const key in after) {
    const patch = diff(before[key], after[key]);
    if (patch !== undefined) edits = Object.assign(edits ?? {}, { [key]: patch });
  }
  const removed = Object.keys(before).filter((key) => after[key] === undefined && before[key] !== undefined);
  return removed.length > 0 ? { ...edits, [REMOVED]: removed } : edits;
}

/** `undefined` if the two are equal. */
export function diff(before: unknown, after: unknown): Patch {
  if (before === after) return undefined;
  if (Array.isArray(after)) return Array.isArray(before) ? diffLists(before, after) : after;
  return isComposite(before) && isComposite(after) ? diffObjects(before, after) : after;
}

/** Whatever has not changed is shared with `before`, so that a screen can tell by identity. */
export function patched<Value>(before: Value | undefined, patch: Patch): Value {
  if (patch === undefined) return before as Value;
  if (!isComposite(before) || !isComposite(patch) || Array.isArray(patch)) return patch as Value;
  const { [REMOVED]: removed, ...edits } = patch;
  const gone = new Set(removed as unknown[] | undefined);
  const after = (
    Array.isArray(before)
      ? before.filter((_, index) => !gone.has(index))
      : Object.fromEntries(Object.entries(before).filter(([key]) => !gone.has(key)))
  ) as Fields;
  for (const key in edits) after[key] = patched(after[key], edits[key]);
  return after as Value;
}
