import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import type { ScreenKind } from '../../../protocol/frames.ts';
import { CROUPIER } from '../../../table/context.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { useRedraw } from '../hooks.ts';
import type { ScreenProps } from '../router.tsx';
import { recall } from '../storage/remember.ts';
import { croupierKey, keepCroupierToken, OWNER_KEY, offeredKey, seatKey } from '../storage/tokens.ts';
import { useLive } from './use-live.ts';
import { type Sender, type SendWith, useSender } from './use-sender.ts';

/** A page that holds its own tables owns them, and asks for no key. */
function ownerKeyFor({ inPage }: Backend): string | undefined {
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
function useOwnersDesk(backend: Backend, code: string, needed: boolean): boolean {
  const redraw = useRedraw();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    setFailed(false);
    if (needed) void takeDeskAsOwner(backend, code).then((token) => (token ? redraw() : setFailed(true)));
  }, [backend, code, needed, redraw]);
  return needed && !failed && ownerKeyFor(backend) !== undefined;
}

export interface CroupierAccess<Kind extends ScreenKind> extends Sender {
  readonly live: LiveTable<Kind>;
  readonly sendWith: SendWith;
  /** The croupier's token, if this browser holds it. */
  readonly token: string | undefined;
  /** The table has yet to say whether this browser's token is the croupier's. */
  readonly undecided: boolean;
}

/** `seats` are the tokens of those who play on this screen. */
export function useCroupier<Kind extends 'stage' | 'desk'>(
  { backend, code }: ScreenProps,
  screen: Kind,
  seats: readonly string[] = [],
): CroupierAccess<Kind> {
  const tokens = [recall(croupierKey(code)), recall(offeredKey(code))].filter((token) => token !== undefined);
  const live = useLive(backend, code, screen);
  // A host who also plays is still at the table while they look at the desk.
  const ownSeat = recall(seatKey(code));
  useLayoutEffect(() => {
    const held = [...tokens, ...seats, ...(ownSeat ? [ownSeat] : [])];
    live.identify({ tokens: held, reactions: screen === 'stage' });
  });
  const token = tokens.find((each) => live.memberOf(each) === CROUPIER);
  const hasTwoTokens = tokens.length > 1;
  useLayoutEffect(() => {
    if (token && hasTwoTokens) keepCroupierToken(code, token);
  }, [code, token, hasTwoTokens]);
  const undecided = !token && tokens.some((each) => live.memberOf(each) === undefined);
  const taking = useOwnersDesk(backend, code, live.online && !token && !undecided);
  return { live, token, undecided: undecided || taking, ...useSender(live, token) };
}
