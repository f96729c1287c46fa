import type { Patch } from './patch.ts';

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
  for (let index = 0; index < after.length; index += 1) {
    const item = after[index];
    const patch = diff(before[index], item);
    if (index >= before.length && typeof item === 'string') edits.push(item);
    else if (patch !== undefined) edits.push(index, patch);
  }
  return edits.length > 0 ? edits : undefined;
}

/** Where `name` would be if the names were sorted. */
function placeAmong(names: readonly string[], name: string): number {
  return names.reduce((place, each) => place + Number(each < name), 0);
}

/** Those that JSON carries. */
const namesIn = (fields: Fields): string[] => Object.keys(fields).filter((name) => fields[name] !== undefined);

function diffObjects(before: Fields, after: Fields): Patch | undefined {
  const names = namesIn(after);
  if (names.length !== namesIn(before).length) return { '=': after };
  const edits: Patch[] = [];
  for (const name of names) {
    const was = before[name];
    if (was === undefined) return { '=': after };
    const patch = diff(was, after[name]);
    if (patch !== undefined) edits.push(placeAmong(names, name), patch);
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
