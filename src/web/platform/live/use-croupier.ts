import { useLayoutEffect } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import { CROUPIER } from '../../../table/context.ts';
import type { ScreenProps } from '../screen.ts';
import { recall } from '../storage/remember.ts';
import { croupierKey, keepCroupierToken, offeredKey, seatKey } from '../storage/tokens.ts';
import { useLive } from './use-live.ts';
import { useOwnersDesk } from './use-owners-desk.ts';
import { type Sender, type SendWith, useSender } from './use-sender.ts';

export interface CroupierAccess extends Sender {
  readonly live: LiveTable;
  readonly sendWith: SendWith;
  /** The croupier's token, if this browser holds it. */
  readonly token: string | undefined;
  /** The table has yet to say whether this browser's token is the croupier's. */
  readonly undecided: boolean;
}

interface Options {
  readonly screen: 'stage' | 'desk';
  /** The tokens of the seats that are played from it. */
  readonly seats?: readonly string[];
}

export function useCroupier({ backend, code }: ScreenProps, { screen, seats = [] }: Options): CroupierAccess {
  const tokens = [recall(croupierKey(code)), recall(offeredKey(code))].filter((token) => token !== undefined);
  const live = useLive(backend, code);
  // A host who also plays is still at the table while they look at the desk.
  const ownSeat = recall(seatKey(code));
  useLayoutEffect(() => {
    const held = [...tokens, ...seats, ...(ownSeat ? [ownSeat] : [])];
    live.identify({ tokens: held, screen, reactions: screen === 'stage' });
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
