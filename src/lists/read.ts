// Reads a guest list. What is not sure is asked, and reading again with the answers gives the result.
import { Findings } from './findings.ts';
import { readLines } from './lines.ts';
import { messageOf } from './message.ts';
import type { Answers, Cells, Question, Reading, TooLong } from './reading.ts';
import { cellsOf, rowsOf, tidy, withTabs } from './rows.ts';
import { readSheet } from './sheet.ts';

/** Several times the largest hall, and still quick enough to read at each key. */
export const LIMITS = { lines: 1000, names: 1000, columns: 200, characters: 500_000 } as const;

const tooLong = (unit: TooLong['unit']): TooLong => ({ kind: 'too-long', unit, limit: LIMITS[unit] });
const isAboutSentence = (question: Question): boolean => question.kind === 'player' && question.cause === 'sentence';

/** `wanted` chooses between a Table column and a Team column, when a sheet has both. */
export function readList(source: string | Cells, answers: Answers = {}, wanted: 'table' | 'team' = 'table'): Reading {
  const typed = typeof source === 'string' ? source : source.map((row) => row.join('\t').trim()).join('\n');
  if (typed.length > LIMITS.characters) return tooLong('characters');
  const text = tidy(withTabs(typed));
  if (text.split('\n').filter((line) => /[^\s,;"]/.test(line)).length > LIMITS.lines) return tooLong('lines');
  if (text.split('\n').some((line) => line.length > LIMITS.names * 20)) return tooLong('names');

  const rows = rowsOf(typeof source === 'string' ? cellsOf(text) : source);
  if (rows.some(({ cells }) => cells.slice(LIMITS.columns).some(Boolean))) return tooLong('columns');
  const loose = rows.flatMap(({ filled }) => (filled.length === 1 ? filled : []));
  if (loose.join(',').split(/[,;\t]/).length > LIMITS.names * 3) return tooLong('names');
  const found = new Findings(answers);
  const trimmed = rows.map((row) => ({ ...row, cells: row.cells.slice(0, LIMITS.columns) }));
  if (rows.some(({ filled }) => filled.length > 1)) readSheet(trimmed, wanted, found);
  else readLines(rows, found);

  const { people, asides, order } = found;
  if (people.length > LIMITS.names) return tooLong('names');
  const asked = [...found.questions.values()];
  const questions = asked.filter(({ answer }) => answer === undefined);
  const isProse = people.length === 0 && found.sheets.size === 0 && questions.some(isAboutSentence);
  if (isProse) return messageOf(text);
  const answered = asked.filter(({ answer }) => answer !== undefined);
  return { kind: 'list', people, asides, order, sheets: [...found.sheets.values()], questions, answered };
}
