// A pasted list, with a guess at who is in it. Nothing is dropped: what does not look like a person is only unticked.
import { linesOf } from './cells.ts';
import type { Layout, NameList } from './layout.ts';
import { readLines } from './lines.ts';
import { readTable } from './table.ts';

export interface Candidate {
  readonly name: string;
  readonly ticked: boolean;
  /** What else its row holds. */
  readonly rest: string;
  /** Its row in a table, as typed. */
  readonly typed?: readonly string[];
}

export function readList(text: string): NameList {
  const lines = linesOf(text);
  return readTable(lines) ?? readLines(lines);
}

/** At least one for each row. A row with nothing in the picked columns shows whole, unticked. */
export function candidatesOf(list: NameList, { picked, onePerCell }: Layout = list): Candidate[] {
  return list.rows.flatMap(({ cells, typed, isPerson }) => {
    const parts = picked.flatMap((column) => cells[column] || []);
    if (parts.length === 0) return [{ name: cells.filter(Boolean).join(' '), ticked: false, rest: '', typed }];
    const rest = cells.filter((cell, column) => cell && !picked.includes(column)).join(' · ');
    return (onePerCell && isPerson ? parts : [parts.join(' ')]).map((name) => ({
      name,
      ticked: isPerson,
      rest,
      typed,
    }));
  });
}
