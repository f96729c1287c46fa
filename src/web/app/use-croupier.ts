import type { LiveTable } from '../../client/live-table.ts';
import { CROUPIER } from '../../table/commands.ts';
import type { ScreenProps } from './screen.ts';
import { useLive } from './use-live.ts';
import { type Sender, useSender } from './use-sender.ts';
import { croupierKey, offeredKey, recall, remember } from './wallet.ts';

export interface CroupierAccess extends Sender {
  readonly live: LiveTable;
  /** The croupier's, if this browser holds it. */
  readonly token: string | undefined;
  /** The table has yet to say whether it does. */
  readonly undecided: boolean;
}

export function useCroupier({ backend, code }: ScreenProps, showsReactions = false): CroupierAccess {
  const tokens = [recall(croupierKey(code)), recall(offeredKey(code))].filter((token) => token !== undefined);
  const live = useLive(backend, code);
  live.identify({ tokens, reactions: showsReactions });
  const token = tokens.find((each) => live.memberOf(each) === CROUPIER);
  if (token && tokens.length > 1) {
    remember(croupierKey(code), token);
    remember(offeredKey(code), '');
  }
  const undecided = !token && tokens.some((each) => live.memberOf(each) === undefined);
  return { live, token, undecided, ...useSender(live, token) };
}
