import { recall, store, useOtherTabs } from '../../platform/storage/remember.ts';

const KEY = 'logo';

/** Whether the browser took it. Unlike a token, it is of no use in this tab alone: the stage is another. */
function keep(logo: string | undefined): boolean {
  if (!store(KEY, logo ?? '')) return false;
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
  return true;
}

/** The organiser's logo, as a data URL. It belongs to this browser, not to a table. */
export function useLogo(): { logo: string | undefined; keep: typeof keep } {
  useOtherTabs();
  return { logo: recall(KEY), keep };
}
