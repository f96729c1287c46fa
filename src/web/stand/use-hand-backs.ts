import { useLayoutEffect } from 'preact/hooks';
import type { Table } from '../../table/state.ts';
import { recall, remember } from '../storage/remember.ts';
import { useOtherTabs } from '../storage/use-other-tabs.ts';
import { type HandBack, handBacksOf, type Receipts, withReceipts } from './hand-backs.ts';

/** What is due, and the way to tick some of it off. This browser keeps the receipts, so a reload loses nothing. */
export function useHandBacks(table: Table): [HandBack[], (done: readonly HandBack[]) => void] {
  const redraw = useOtherTabs();
  const key = `handed.${table.code}`;
  const kept = recall(key);
  // Those who left before this browser first saw the stand were paid at another screen.
  const receipts = kept ? (JSON.parse(kept) as Receipts) : withReceipts({}, handBacksOf(table, {}));

  function tickOff(done: readonly HandBack[]): void {
    remember(key, JSON.stringify(withReceipts(receipts, done)));
    redraw();
  }

  useLayoutEffect(() => {
    if (!kept) tickOff([]);
  }, [key]);
  return [handBacksOf(table, receipts), tickOff];
}
