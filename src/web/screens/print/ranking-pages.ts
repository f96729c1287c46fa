import type { Result } from '../../../table/state.ts';

const ONE_COLUMN = { rows: 21, lettersPerLine: 85 };
const TWO_COLUMNS = { rows: 50, lettersPerLine: 35 };

export const takesTwoColumns = (ranking: readonly Result[]): boolean => ranking.length > ONE_COLUMN.rows;

/** A ranking, page by page. Two lines of a team's members take the room of one row. */
export function rankingPages(ranking: readonly Result[]): Result[][] {
  const { rows, lettersPerLine } = takesTwoColumns(ranking) ? TWO_COLUMNS : ONE_COLUMN;
  const pages: Result[][] = [];
  let room = 0;
  for (const result of ranking) {
    const height = 1 + Math.ceil((result.members?.join(', ').length ?? 0) / lettersPerLine) / 2;
    if (height > room) {
      pages.push([]);
      room = rows;
    }
    pages.at(-1)?.push(result);
    room -= height;
  }
  return pages;
}
