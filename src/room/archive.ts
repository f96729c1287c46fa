import { type GameRecord, RECORD_FORMAT, RECORD_VERSION } from '../protocol/answers.ts';
import { isRefusal, type Refusal } from '../table/refusal.ts';
import { type Story, storyOf } from '../table/story.ts';
import { publicChange } from '../table/view.ts';
import { RateLimiter } from './rate-limiter.ts';
import type { Room } from './room.ts';
import { limitOf, type Services } from './services.ts';

/** The answers that need a table's whole log, which is costly to read. */
export class Archive {
  private readonly readRate: RateLimiter;
  private readonly stories = new WeakMap<Room, { version: number; story: Promise<Story | Refusal> }>();

  constructor(services: Services) {
    this.readRate = new RateLimiter(limitOf(services, 'logReadsPerTable'), services.clock);
  }

  async recordOf(room: Room): Promise<GameRecord | Refusal> {
    const entries = this.readRate.take(room.code) ?? (await room.readLog());
    if (isRefusal(entries)) return entries;
    const changes = entries.map((entry) => ({ ...publicChange(entry), at: entry.at }));
    return { format: RECORD_FORMAT, formatVersion: RECORD_VERSION, code: room.code, changes };
  }

  async storyOf(room: Room): Promise<Story | Refusal> {
    const version = await room.run(({ table }) => table.version);
    if (typeof version !== 'number') return version;
    // Every screen asks at the same moment, when the game ends.
    const known = this.stories.get(room);
    if (known?.version === version) return known.story;
    const tooOften = this.readRate.take(room.code);
    if (tooOften) return tooOften;
    const story = room.readLog().then((entries) => {
      if (!isRefusal(entries)) return storyOf(entries);
      this.stories.delete(room);
      return entries;
    });
    this.stories.set(room, { version, story });
    return story;
  }
}
