import { fieldsOf, type Patch } from './patch.ts';

type Fields = Readonly<Record<string, unknown>>;

const isComposite = (value: unknown): value is object => typeof value === 'object' && value !== null;

function shortened(before: readonly unknown[], after: readonly unknown[]): Patch {
  const count = before.length - after.length;
  let start = 0;
  while (start < after.length && diff(before[start], after[start]) === undefined) start += 1;
  const restIsKept = after.every((item, index) => index < start || diff(before[index + count], item) === undefined);
  return restIsKept ? { '-': [start, count] } : { '=': after };
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (after.length < before.length) return shortened(before, after);
  const edits: Patch[] = [];
  after.forEach((item, index) => {
    const patch = diff(before[index], item);
    if (index >= before.length && typeof item === 'string') edits.push(item);
    else if (patch !== undefined) edits.push(index, patch);
  });
  return edits.length > 0 ? edits : undefined;
}

function diffObjects(before: Fields, after: Fields): Patch | undefined {
  const names = Object.keys(after);
  if (names.length !== Object.keys(before).length || !names.every((name) => name in before)) return { '=': after };
  const edits: Patch[] = [];
  let fields: string[] | undefined;
  for (const name of names) {
    const patch = diff(before[name], after[name]);
    if (patch === undefined) continue;
    fields ??= fieldsOf(after);
    edits.push(fields.indexOf(name), patch);
  }
  return edits.length > 0 ? edits : undefined;
}

/** `undefined` if the two are equal. It is quick on values that share what they have in common, as tables do. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isComposite(after)) return after as Patch;
  if (!isComposite(before) || Array.isArray(before) !== Array.isArray(after)) return { '=': after };
  return Array.isArray(after) ? diffLists(before as unknown[], after) : diffObjects(before as Fields, after as Fields);
}
