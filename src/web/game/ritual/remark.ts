import { rankedSeats } from '../../../protocol/views/game-view.ts';
import type { HostView } from '../../../protocol/views/host-views.ts';
import { traitsOf } from '../../../rules/wheel.ts';
import { playerOf } from '../../../table/queries.ts';
import { soleLeaderOf } from '../../../table/ritual/remarks.ts';
import { common, formatChips, listed, remarkWords } from '../../platform/language/words.ts';
import { allArePaid } from './reveal.ts';

/** More would not be read before the next draw. The rail lights them all. */
const MOST_NAMES = 4;

/** The croupier's remark on the draw being told, in the language on screen. It gives way to the zero's question. */
export function remarkOf(view: HostView): string | undefined {
  const { phase, draw, remark } = view;
  if (phase !== 'result' || !draw || !remark || view.choosing) return undefined;
  const { kind, players, figure, wording } = remark;
  const names = players.flatMap((id) => playerOf(view, id)?.name ?? []);
  // Somebody may have left since, or given up the lead by taking half.
  const aboutLead = kind === 'new-leader' || kind === 'win-and-lead';
  if (names.length < players.length || (aboutLead && soleLeaderOf(rankedSeats(view)) !== players[0])) return undefined;
  const words = remarkWords();
  if (kind === 'run') return words.run[wording](figure, traitsOf(draw.number)?.colour === 'rouge');
  const who = names.length > MOST_NAMES ? common().players(names.length) : listed(names);
  return words[kind][wording](who, formatChips(figure));
}

/** The remark, once the payments have been seen. */
export function remarkAt(view: HostView, elapsed: number): string | undefined {
  return allArePaid(view, elapsed) ? remarkOf(view) : undefined;
}
