// Drives spectators.ts, which is a process of its own so that reading for them does not delay the players' stopwatch.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { PlayedTable } from './played-table.ts';
import { supervise } from './server-process.ts';

export type Order = { type: 'play'; round: number } | { type: 'count' };

/** Since the spectators arrived. */
export interface Count {
  bytes: number;
  guesses: number;
  reactions: number;
  readonly refusals: string[];
}

export interface GalleryLoad extends Pick<Count, 'guesses' | 'reactions'> {
  readonly bytesPerSpectatorPerDraw: number;
}

export interface Gallery {
  /** As of the last reading. */
  readonly refusals: readonly string[];
  /** Opens a window, and returns the way to close it. */
  watch(): (draws: number) => Promise<GalleryLoad>;
  stop(): Promise<void>;
}

export async function seatGallery(port: number, table: PlayedTable, size: number, bettingMs: number): Promise<Gallery> {
  const args = [port, table.client.code, size, table.round, bettingMs].map(String);
  const child = fork(new URL('spectators.ts', import.meta.url), args);
  const stop = supervise(child, 'The spectators');
  await once(child, 'message');
  const order = (message: Order): boolean => child.connected && child.send(message);
  const count = async (): Promise<Count> => {
    order({ type: 'count' });
    return (await once(child, 'message'))[0] as Count;
  };
  table.onOpened = () => order({ type: 'play', round: table.round });
  const refusals: string[] = [];
  return {
    refusals,
    stop,
    watch() {
      const opening = count();
      return async (draws) => {
        const [first, last] = [await opening, await count()];
        refusals.push(...last.refusals);
        return {
          guesses: last.guesses - first.guesses,
          reactions: last.reactions - first.reactions,
          bytesPerSpectatorPerDraw: (last.bytes - first.bytes) / size / draws,
        };
      };
    },
  };
}
