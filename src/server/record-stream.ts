import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { RecordPages } from '../room/archive.ts';
import { isRefusal } from '../table/refusal.ts';

/** A reader that takes nothing for this long is dropped, with the page that waits for it. */
const STALLED_MS = 30_000;

const HEADERS = {
  'Content-Type': 'application/json',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
};

async function* jsonOf({ heading, pages }: RecordPages): AsyncGenerator<Buffer> {
  yield Buffer.from(`${JSON.stringify(heading).slice(0, -1)},"changes":[`);
  let separator = '';
  for await (const page of pages) {
    if (isRefusal(page)) throw new Error(page.message);
    yield Buffer.from(separator + JSON.stringify(page).slice(1, -1));
    separator = ',';
  }
  yield Buffer.from(']}');
}

/** Reads the log only as fast as the reader takes it. A fault on the way cuts the connection, so no part passes for the whole. */
export async function sendRecord(response: ServerResponse, record: RecordPages): Promise<void> {
  response.writeHead(200, HEADERS).setTimeout(STALLED_MS, () => response.destroy());
  // The room has reported a fault of the store, and a reader that leaves is none.
  await pipeline(Readable.from(jsonOf(record), { objectMode: false }), response).catch(() => {});
}
