import { ChronicleReader } from '../../analysis/story/chronicle.ts';
import { type Story, storyFrom } from '../../analysis/story/story.ts';
import { type GameRecord, RECORD_FORMAT, RECORD_VERSION, type RecordedChange } from '../../protocol/answers.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { publicChange } from '../../table/view.ts';
import { RateLimiter } from '../access/rate-limiter.ts';
import { storyBytes } from '../access/weight.ts';
import type { Room } from '../running/room.ts';
import { limitOf, type Services } from '../services.ts';

export interface RecordPages {
  readonly heading: Omit<GameRecord, 'changes'>;
  /** Reads the next page, which is empty after the last. It is no generator, which would keep each page while it waits. */
  readonly next: () => Promise<RecordedChange[] | Refusal>;
}

interface Telling {
  readonly reader: ChronicleReader;
  /** The version that `story` was asked for. */
  readonly version: number;
  readonly story: Promise<Story | Refusal>;
}

function pagesOf(room: Room, until: number): RecordPages['next'] {
  let version = 0;
  return async () => {
    const page = version < until ? await room.readPage(version, until) : [];
    if (isRefusal(page)) return page;
    version += page.length;
    return page.map((entry) => ({ ...publicChange(entry), at: entry.at }));
  };
}

async function readOn(room: Room, reader: ChronicleReader, until: number): Promise<Story | Refusal> {
  for (;;) {
    const { chronicle, earlier } = reader;
    const full = room.makeRoomForStory(storyBytes(chronicle) + (earlier ? storyBytes(earlier) : 0));
    if (full || reader.version >= until) return full ?? storyFrom(reader);
    const page = await room.readPage(reader.version, until);
    if (isRefusal(page)) return page;
    reader.read(page);
  }
}

function upTo(version: number, story: Story | Refusal): Story | Refusal {
  return isRefusal(story) || story.version >= version ? story : { ...story, version };
}

/** The answers that need a table's whole log, which is never in memory whole. */
export class Archive {
  private readonly readRate: RateLimiter;
  private readonly tellings = new WeakMap<Room, Telling>();

  constructor(services: Services) {
    this.readRate = new RateLimiter(limitOf(services, 'logReadsPerTable'), services.clock);
  }

  async recordOf(room: Room, address = ''): Promise<RecordPages | Refusal> {
    const refusal = this.readRate.take(`record ${room.code} ${address}`) ?? (await room.refresh());
    if (refusal) return refusal;
    const heading = { format: RECORD_FORMAT, formatVersion: RECORD_VERSION, code: room.code } as const;
    return { heading, next: pagesOf(room, room.table.version) };
  }

  /** Each story goes on from the one before, so the log is read once however many are asked for. */
  async storyOf(room: Room, address = ''): Promise<Story | Refusal> {
    const asked = await room.run(({ table: { version, finishedIn } }) => ({ version, finishedIn }));
    if (isRefusal(asked)) return asked;
    const { version, finishedIn = version } = asked;
    // Every screen asks when the game ends, and those who come and go after that change nothing in its story.
    const known = this.tellings.get(room);
    if (known && known.version >= finishedIn) return upTo(version, await known.story);
    const tooOften = this.readRate.take(`story ${room.code} ${address}`);
    if (tooOften) return tooOften;
    const reader = known?.reader ?? new ChronicleReader();
    const story = Promise.resolve(known?.story).then(() => readOn(room, reader, version));
    this.tellings.set(room, { reader, version, story });
    if (isRefusal(await story)) this.tellings.delete(room);
    return story;
  }
}
