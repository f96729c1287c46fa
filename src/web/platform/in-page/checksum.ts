// An entry as the browser keeps it. Those that earlier releases saved have no checksum.
import { DamagedLog, type Entry } from '../../../room/storage/store.ts';

export type SavedEntry = Entry & { readonly checksum?: number };

/** 32-bit FNV-1a, since `crypto.subtle` is missing on plain http. Part of the stored format. */
function checksumOf(code: string, entry: Entry): number {
  const bytes = new TextEncoder().encode(`${code} ${JSON.stringify(entry)}`);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

export function withChecksum(code: string, entry: Entry): SavedEntry {
  return { ...entry, checksum: checksumOf(code, entry) };
}

/** Throws a DamagedLog if the entry is not as it was saved. */
export function checked(code: string, { checksum, ...entry }: SavedEntry): Entry {
  if (checksum === undefined || checksum === checksumOf(code, entry)) return entry;
  throw new DamagedLog(`Entry ${entry.version} does not match its checksum.`);
}
