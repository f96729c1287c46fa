import type { Change } from './events.ts';

/** What the log says of a game, small enough for every phone to fetch. */
export interface Story {
  readonly version: number;
}

export function storyOf(changes: readonly Change[]): Story {
  return { version: changes.at(-1)?.version ?? 0 };
}
