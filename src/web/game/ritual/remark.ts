import { traitsOf } from '../../../rules/wheel.ts';
import { openChoices, playerOf, rankingOf } from '../../../table/queries.ts';
import { soleLeaderOf } from '../../../table/ritual/remarks.ts';
import type { Table } from '../../../table/state.ts';
import { formatChips, listed } from '../../platform/language/typography.ts';
import { common, remarkWords } from '../../platform/language/words.ts';
import { paidCue } from './reveal.ts';

/** More would not be read before the next draw. The rail lights them all. */
const MOST_NAMES = 4;

/** The croupier's remark on the draw being told, in the language on screen. It gives way to the zero's question. */
export function remarkOf(table: Table): string | undefined {
  const { phase, draw, history, remarks } = table;
  const remark = remarks.find((each) => each.draw === history.length);
  if (phase !== 'result' || !draw || !remark || openChoices(table).length > 0) return undefined;
  const { kind, players, figure, wording } = remark;
  const names = players.flatMap((id) => playerOf(table, id)?.name ?? []);
  // Somebody may have left since, or given up the lead by taking half.
  const aboutLead = kind === 'new-leader' || kind === 'win-and-lead';
  if (names.length < players.length || (aboutLead && soleLeaderOf(rankingOf(table)) !== players[0])) return undefined;
  const words = remarkWords();
  if (kind === 'run') return words.run[wording](figure, traitsOf(draw.number)?.colour === 'rouge');
  const who = names.length > MOST_NAMES ? common().players(names.length) : listed(names);
  return words[kind][wording](who, formatChips(figure));
}

/** The remark, once the payments have been seen. */
export function remarkAt(table: Table, elapsed: number): string | undefined {
  return table.draw && elapsed >= paidCue(table.draw) ? remarkOf(table) : undefined;
}
