import { useEffect } from 'preact/hooks';
import { handBacksOf } from '../../../table/seating/stand.ts';
import type { Table } from '../../../table/state.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { recall, remember } from '../../platform/storage/remember.ts';
import { useRedraw } from '../../platform/use-redraw.ts';

/** By player: the chips that were ticked off as handed back, and those that they had brought by then. */
type StoredReceipts = Readonly<Record<string, readonly [chips: number, brought: number]>>;

/** Moves into the log the receipts that this browser kept for a stored stand. Answers whether some are still on their way. */
export function useStoredReceipts(table: Table, send: Send, online: boolean): boolean {
  const redraw = useRedraw();
  const key = `handed.${table.code}`;
  const kept = recall(key);
  useEffect(() => {
    if (!kept || !online) return;
    const receipts = JSON.parse(kept) as StoredReceipts;
    const sent = handBacksOf(table).flatMap(({ player: { id, receipt } }) =>
      receipts[id] && !receipt ? send({ type: 'hand-back', player: id, chips: receipts[id][0] }) : [],
    );
    void Promise.all(sent).then(() => {
      remember(key, '');
      redraw();
    });
  }, [key, online]);
  return Boolean(kept);
}
