import { useEffect } from 'preact/hooks';
import type { Table } from '../../../table/state.ts';
import { common } from '../../platform/language/words.ts';
import { useRedraw } from '../../platform/use-redraw.ts';
import { CEREMONY, ceremonyAt } from './ceremony.ts';
import { winnersLine } from './ranked-players.ts';

/** How far the end has been told. It redraws at each cue, and is right for a screen that joins late. */
export function useCeremony(table: Table, time: { now(): number }): number {
  const redraw = useRedraw();
  const told = ceremonyAt(table, time.now());
  useEffect(() => {
    const next = Object.values(CEREMONY).find((cue) => cue > told);
    if (table.finishedAt === null || next === undefined) return undefined;
    const timer = setTimeout(redraw, table.finishedAt + next - time.now() + 1);
    return () => clearTimeout(timer);
  });
  return told;
}

/** Names nobody until the winner has stepped up. */
export function endingLine(table: Table, told: number, brief = false): string {
  return told < CEREMONY.first ? common().podium : winnersLine(table, brief);
}
