// Reads the rows of a folder's database from the server that holds it.
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import type { Row } from '../store/rows.ts';
import { StoreError } from '../store/store-error.ts';
import { findRunningServer } from './owner.ts';

const SILENCE_MS = 30_000;

/** Throws an `in-use` StoreError if the server does not give them all. */
export async function* rowsFromServer(folder: string): AsyncGenerator<Row[]> {
  const server = await findRunningServer(folder);
  if (!server) throw new StoreError('in-use', folder);
  const headers = { Authorization: `Bearer ${server.key}` };
  const request = get(`${server.origin}/api/backup`, { headers, timeout: SILENCE_MS });
  request.on('timeout', () => request.destroy()).on('error', () => {});
  try {
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`The server answered ${response.statusCode}.`);
    for await (const line of createInterface({ input: response })) {
      const page = JSON.parse(line) as Row[];
      if (page.length === 0) return;
      yield page;
    }
    throw new Error('The rows were cut short.');
  } catch (cause) {
    throw new StoreError('in-use', folder, cause);
  } finally {
    request.destroy();
  }
}
