import type { Cancel } from '../../protocol/clock.ts';
import type { House } from '../house.ts';

const HOUR_MS = 3_600_000;

/** Deletes, now and then every hour, the tables that nothing has changed for so many days. */
export function expireTables(house: House, days: number): Cancel {
  const { store, clock, report } = house.services;
  let cancel = clock.after(0, sweep);
  function sweep(): void {
    cancel = clock.after(HOUR_MS, sweep);
    removeUnused().catch((error: unknown) => report('Old tables could not be deleted', error));
  }
  async function removeUnused(): Promise<void> {
    for (const code of await store.unchangedSince(clock.date() - days * 24 * HOUR_MS)) {
      if (!house.isInUse(code)) await store.remove(code);
    }
  }
  return () => cancel();
}
