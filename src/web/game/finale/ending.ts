// The end, as a screen tells it.

import { useEffect } from 'preact/hooks';
import { type GameView, rankedSeats } from '../../../protocol/views/game-view.ts';
import { useRedraw } from '../../platform/hooks.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { common, listed } from '../../platform/language/words.ts';
import { CEREMONY, ceremonyAt } from './ceremony.ts';

/** How far the end has been told. It redraws at each cue, and is right for a screen that joins late. */
export function useCeremony(view: GameView, time: { now(): number }): number {
  const redraw = useRedraw();
  const told = ceremonyAt(view, time.now());
  useEffect(() => {
    const next = Object.values(CEREMONY).find((cue) => cue > told);
    if (view.finishedAt === null || next === undefined) return undefined;
    const timer = setTimeout(redraw, view.finishedAt + next - time.now() + 1);
    return () => clearTimeout(timer);
  });
  return told;
}

/** Past this many winners the line trails off, with no count: in a hall, a phone knows only some of them. */
const NAMED = 6;

/** If `brief`, a tie's names are left to the podium beside it. */
export function winnersLine(view: GameView, brief = false): string {
  const names = rankedSeats(view).flatMap(({ rank, played, name }) => (rank === 1 && played ? name : []));
  if (names.length === 0) return common().finished;
  const line = common().winners(names);
  if (brief || names.length === 1) return line;
  return `${line} ${names.length > NAMED ? `${names.slice(0, NAMED).map(isolated).join(', ')}…` : listed(names)}`;
}

/** Names nobody until the winner has stepped up. */
export function endingLine(view: GameView, told: number, brief = false): string {
  return told < CEREMONY.first ? common().podium : winnersLine(view, brief);
}
