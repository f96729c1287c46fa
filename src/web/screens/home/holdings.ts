// What this browser holds at a table, and the screen that goes with it.

import { type Backend, randomHex } from '../../../client/backend.ts';
import { LiveTable } from '../../../client/live-table.ts';
import { systemClock } from '../../../protocol/clock.ts';
import { recall, remember } from '../../platform/storage/remember.ts';
import { croupierKey, seatKey, sharedTokens } from '../../platform/storage/tokens.ts';

const ANSWER_MS = 5_000;

export interface Holdings {
  readonly desk: boolean;
  readonly seat: boolean;
  readonly sharedSeats: boolean;
  /** People are seated, and none of them on this browser's shared screen. */
  readonly playedElsewhere: boolean;
}

function holdings(code: string, works: (token: string) => boolean, hasPeople: boolean): Holdings {
  const holds = (key: string): boolean => [recall(key)].some((token) => token !== undefined && works(token));
  const sharedSeats = sharedTokens(code).some(works);
  return {
    desk: holds(croupierKey(code)),
    seat: holds(seatKey(code)),
    sharedSeats,
    playedElsewhere: hasPeople && !sharedSeats,
  };
}

/** As if no token had been revoked or handed over. */
export const rememberedHoldings = (code: string): Holdings => holdings(code, () => true, false);

/** Asks the table, which wakes it: so only after a tap. Rejects if it does not answer. */
export function confirmedHoldings(backend: Backend, code: string): Promise<Holdings> {
  const own = [recall(croupierKey(code)), recall(seatKey(code))].filter((token) => token !== undefined);
  const tokens = [...own, ...sharedTokens(code)];
  return new Promise((resolve, reject) => {
    const live = new LiveTable({
      screen: 'stage',
      dial: backend.dial(code),
      clock: systemClock,
      newId: () => randomHex(8),
      onChange,
    });
    const cancel = systemClock.after(ANSWER_MS, () => {
      live.close();
      reject(new Error('The table did not answer.'));
    });
    function onChange(): void {
      const { view, failure } = live;
      if (!failure && (!view || tokens.some((token) => live.memberOf(token) === undefined))) return;
      const hasPeople = view?.players.some(({ bot }) => !bot) ?? false;
      resolve(holdings(code, (token) => Boolean(live.memberOf(token)), hasPeople));
      cancel();
      live.close();
    }
    live.identify({ tokens });
    live.connect();
  });
}

/** Notes when a table was opened here, and on which screen. */
export function noteOpened(code: string, path: string): void {
  remember(`opened.${code}`, `${Date.now()} ${path}`);
}

export function openedHere(code: string): { at: number; path: string | undefined } {
  const [at = '0', path] = recall(`opened.${code}`)?.split(' ') ?? [];
  return { at: Number(at), path };
}

/** Notes the table that a guest list is being sent to. An empty code forgets it. */
export const noteUnfinished = (code: string): void => remember('unfinished', code);

export function unfinishedTable(): string | undefined {
  const code = recall('unfinished');
  return code && recall(croupierKey(code)) ? code : undefined;
}

/** The screen on which the table was opened, unless what it needs has gone. An owner can always take the desk. */
export function pathToResume(code: string, held: Holdings, isOwner: boolean): string {
  const [player, shared, stage] = [`/${code}`, `/${code}/shared`, `/${code}/stage`];
  if (held.sharedSeats) return shared;
  if (!held.desk && !isOwner) return player;
  const { path = isOwner ? stage : `/${code}/croupier` } = openedHere(code);
  const hasGone = path === shared ? held.playedElsewhere : path === player && !held.seat;
  return hasGone ? stage : path;
}
