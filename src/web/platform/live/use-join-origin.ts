import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { IS_HOSTED } from '../edition.ts';
import { recall, remember } from '../storage/remember.ts';

/** The laptop may join the Wi-Fi after the table is opened. */
const REFRESH_MS = 10_000;

const ON_LOOPBACK = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** The origins where phones can reach this server, best first: none if they cannot, `undefined` until known. */
export function useJoinOrigins(backend: Backend): readonly string[] | undefined {
  const [addresses, setAddresses] = useState<readonly string[]>();
  useEffect(() => {
    if (IS_HOSTED) return undefined;
    const refresh = (): void =>
      void backend.info().then(
        (info) => isRefusal(info) || setAddresses(info.addresses),
        () => {},
      );
    refresh();
    const timer = ON_LOOPBACK ? setInterval(refresh, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [backend]);
  if (backend.inPage) return [];
  if (IS_HOSTED) return [location.origin];
  const origins = addresses?.length || ON_LOOPBACK ? addresses : [location.origin];
  const picked = recall('origin');
  return origins && [...origins].sort((a, b) => Number(b === picked) - Number(a === picked));
}

/** The organiser knows better than the ranking which network the phones are on. */
export function pickOrigin(origin: string): void {
  remember('origin', origin);
}
