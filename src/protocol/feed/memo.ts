const isSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** Gives the same result, by identity, for as long as it is given the same inputs. */
export function memo<Inputs extends readonly unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last || !isSame(last.inputs, inputs)) last = { inputs, result: compute(...inputs) };
    return last.result;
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

/** Maps a list, and converts only the items that are not where they were the last time. */
export function mapChanged<From, To>(): (list: readonly From[], convert: (item: From) => To) => readonly To[] {
  let from: readonly From[] = [];
  let to: readonly To[] = [];
  return (list, convert) => {
    if (list !== from) to = list.map((item, index) => (item === from[index] ? (to[index] as To) : convert(item)));
    from = list;
    return to;
  };
}
