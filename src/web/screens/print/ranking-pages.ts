import type { Result } from '../../../table/state.ts';

const ONE_COLUMN = { rows: 21, lettersPerLine: 85 };
const TWO_COLUMNS = { rows: 50, lettersPerLine: 35 };

export const takesTwoColumns = (ranking: readonly Result[]): boolean => ranking.length > ONE_COLUMN.rows;

/** A ranking, page by page. Two lines of a team's members take the room of one row. The first page has the acts. */
export function rankingPages(ranking: readonly Result[], acts = 0): Result[][] {
  const { rows, lettersPerLine } = takesTwoColumns(ranking) ? TWO_COLUMNS : ONE_COLUMN;
  const pages: Result[][] = [];
  let room = 0;
  for (const result of ranking) {
    const height = 1 + Math.ceil((result.members?.join(', ').length ?? 0) / lettersPerLine) / 2;
    if (height > room) {
      room = pages.length === 0 ? Math.floor(rows * (1 - acts / ONE_COLUMN.rows)) : rows;
      pages.push([]);
    }
    pages.at(-1)?.push(result);
    room -= height;
  }
  return pages;
}
