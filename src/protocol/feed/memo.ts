function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index += 1) if (a[index] !== b[index]) return false;
  return true;
}

/** Gives the same result, by identity, for as long as it is given the same inputs. */
export function memo<Inputs extends readonly unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let known: readonly unknown[] | undefined;
  let result: Result;
  return (...inputs) => {
    if (known && isSame(known, inputs)) return result;
    result = compute(...inputs);
    // A copy: if some lists of arguments lived long, V8 would make them all in the heap that it seldom collects.
    known = inputs.slice();
    return result;
  };
}

/** Gives back the earlier list in place of one that holds the same items. */
export function sameList<Item>(): (list: readonly Item[]) => readonly Item[] {
  let last: readonly Item[] = [];
  return (list) => {
    if (list !== last && !isSame(last, list)) last = list;
    return last;
  };
}

/** Maps a list, and converts only the items that are not where they were the last time. `was` held that place. */
export function mapChanged<From, To>(): (
  list: readonly From[],
  convert: (item: From, was?: To) => To,
) => readonly To[] {
  let from: readonly From[] = [];
  let to: readonly To[] = [];
  return (list, convert) => {
    if (list !== from)
      to = list.map((item, index) => (item === from[index] ? (to[index] as To) : convert(item, to[index])));
    from = list;
    return to;
  };
}
