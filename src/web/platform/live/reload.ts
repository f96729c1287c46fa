import { recall, remember } from '../storage/remember.ts';

/** During an upgrade, the page and the socket may come from different servers. */
const PAUSE_MS = 5_000;

/** Fetches the server's own page. The seat's token is remembered, so it comes back to the same place. */
export function reloadPage(): void {
  const justDid = Math.abs(Date.now() - Number(recall('reloaded'))) < 2 * PAUSE_MS;
  setTimeout(
    () => {
      remember('reloaded', String(Date.now()));
      location.reload();
    },
    justDid ? PAUSE_MS : 0,
  );
}
