import { mkdtempSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folders = new Set<string>();

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  folders.delete(folder);
}

process.once('exit', () => folders.forEach(removeFolder));

/** It is removed on exit at the latest. */
function newFolder(prefix: string): string {
  const folder = mkdtempSync(prefix);
  folders.add(folder);
  return folder;
}

/** Not in the temporary folder, which may be memory, where a durable write costs nothing. */
export const newDataFolder = (): string => newFolder(fileURLToPath(new URL('.data-', import.meta.url)));
