import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { RecordPages } from '../room/storage/archive.ts';
import { isRefusal } from '../table/refusal.ts';

/** A reader that takes nothing for this long is dropped, with the page that waits for it. */
const STALLED_MS = 30_000;

const HEADERS = {
  'Content-Type': 'application/json',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
};

/** Pages are encoded at once, so that those which wait for a slow reader are outside the heap. */
function jsonOf({ heading, next }: RecordPages): Readable {
  let opening = `${JSON.stringify(heading).slice(0, -1)},"changes":[`;
  async function pushPage(): Promise<void> {
    const page = await next();
    if (isRefusal(page)) throw new Error(page.message);
    stream.push(page.length === 0 ? ']}' : opening + JSON.stringify(page).slice(1, -1));
    if (page.length === 0) stream.push(null);
    opening = ',';
  }
  const stream = new Readable({ read: () => void pushPage().catch((error: Error) => stream.destroy(error)) });
  return stream;
}

/** Reads the log only as fast as the reader takes it. A fault cuts the connection, so a partial record never looks whole. */
export async function sendRecord(response: ServerResponse, record: RecordPages): Promise<void> {
  response.writeHead(200, HEADERS).setTimeout(STALLED_MS, () => response.destroy());
  // Nothing to report: the room has logged any fault of the store, and a reader may leave.
  await pipeline(jsonOf(record), response).catch(() => {});
}
