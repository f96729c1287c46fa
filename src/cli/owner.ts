// What the data folder keeps for its owner: the key to its tables, and where its server last listened.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { secureTokens } from '../server/crypto.ts';

const KEY_FILE = 'owner.key';
const ADDRESS_FILE = 'server.address';

/** When the launcher is run twice, the first server may still be starting. */
const TRIES = 15;
const BETWEEN_TRIES_MS = 200;
const ANSWER_MS = 5_000;

async function read(folder: string, name: string): Promise<string> {
  return (await readFile(join(folder, name), 'utf8').catch(() => '')).trim();
}

/** A full disk must not stop the games that are on it: the key then lasts as long as the server. */
async function write(folder: string, name: string, text: string): Promise<void> {
  await writeFile(join(folder, name), `${text}\n`, { mode: 0o600 }).catch(() => {});
}

/** Only for the server that holds the folder. */
export async function ownerKeyOf(folder: string): Promise<string> {
  const kept = await read(folder, KEY_FILE);
  if (/^[\w-]{32}$/.test(kept)) return kept;
  const key = secureTokens.create();
  await write(folder, KEY_FILE, key);
  return key;
}

export function noteAddress(folder: string, origin: string): Promise<void> {
  return write(folder, ADDRESS_FILE, origin);
}

/** The key follows `#`, which a browser sends to no server and no log. */
export function ownerLink(origin: string, key: string | undefined): string {
  return key ? `${origin}/#owner=${key}` : origin;
}

/** The server that holds this folder, once it has answered to the folder's key. */
export async function findRunningServer(folder: string): Promise<{ origin: string; key: string } | undefined> {
  for (let tried = 0; tried < TRIES; tried += 1) {
    const [origin, key] = [await read(folder, ADDRESS_FILE), await read(folder, KEY_FILE)];
    const asking = { headers: { Authorization: `Bearer ${key}` }, signal: AbortSignal.timeout(ANSWER_MS) };
    const answer = await fetch(`${origin}/api/tables`, { method: 'HEAD', ...asking }).catch(() => undefined);
    if (answer?.ok) return { origin, key };
    if (asking.signal.aborted) break;
    await wait(BETWEEN_TRIES_MS);
  }
  return undefined;
}
