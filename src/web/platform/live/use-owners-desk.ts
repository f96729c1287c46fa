import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { recall } from '../storage/remember.ts';
import { keepCroupierToken, OWNER_KEY } from '../storage/tokens.ts';
import { useRedraw } from '../use-redraw.ts';

/** A page that holds its own tables owns them, and asks for no key. */
export function ownerKeyFor({ inPage }: Backend): string | undefined {
  return inPage ? 'in-page' : recall(OWNER_KEY);
}

/** Exchanges the owner's key for a croupier's token, which this browser then keeps. */
export async function takeDeskAsOwner(backend: Backend, code: string): Promise<string | undefined> {
  const key = ownerKeyFor(backend);
  const taken = key ? await backend.owner?.takeDesk(code, key).catch(() => undefined) : undefined;
  if (!taken || isRefusal(taken)) return undefined;
  keepCroupierToken(code, taken.token);
  return taken.token;
}

/** Takes the desk when this browser has no token that works. Answers whether that may still succeed. */
export function useOwnersDesk(backend: Backend, code: string, needed: boolean): boolean {
  const redraw = useRedraw();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    setFailed(false);
    if (needed) void takeDeskAsOwner(backend, code).then((token) => (token ? redraw() : setFailed(true)));
  }, [backend, code, needed, redraw]);
  return needed && !failed && ownerKeyFor(backend) !== undefined;
}
