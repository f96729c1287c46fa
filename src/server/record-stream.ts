import type { Cancel, Clock } from '../protocol/clock.ts';
import type { RecordPages } from '../room/storage/archive.ts';
import { isRefusal } from '../table/refusal.ts';

/** A reader that takes nothing for this long is dropped. */
const STALLED_MS = 30_000;

const HEADERS = {
  'Content-Type': 'application/json',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
};

/** Reads the log only as fast as the reader takes it. A fault cuts the connection, so a partial record never looks whole. */
export function recordResponse({ heading, next }: RecordPages, clock: Clock): Response {
  const encoder = new TextEncoder();
  let opening = `${JSON.stringify(heading).slice(0, -1)},"changes":[`;
  let cancelWatch: Cancel = () => {};

  // Pages are encoded at once, so that those which wait for a slow reader are outside the heap.
  async function pull(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    cancelWatch();
    const page = await next();
    if (isRefusal(page)) throw new Error(page.message);
    stream.enqueue(encoder.encode(page.length === 0 ? ']}' : opening + JSON.stringify(page).slice(1, -1)));
    opening = ',';
    if (page.length === 0) stream.close();
    else cancelWatch = clock.after(STALLED_MS, () => stream.error(new Error('The reader has stalled.')));
  }

  return new Response(new ReadableStream({ pull, cancel: () => cancelWatch() }), { headers: HEADERS });
}
