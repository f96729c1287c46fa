import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Snapshots } from '../room/storage/store.ts';
import { verifiedText, withChecksum } from './snapshot-text.ts';

export const SNAPSHOT_FOLDER = 'snapshots';

/** Beside the database, not in it: writing one never delays a bet, and neither its format nor a backup changes. */
export class SnapshotFiles implements Snapshots {
  private readonly folder: string;
  private writing: Promise<void> = Promise.resolve();

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, SNAPSHOT_FOLDER);
  }

  read(code: string): Promise<string | undefined> {
    return readFile(this.fileOf(code), 'utf8').then(verifiedText, () => undefined);
  }

  write(code: string, text: string): Promise<void> {
    this.writing = this.writing
      .then(() => mkdir(this.folder, { recursive: true }))
      .then(() => writeFile(this.fileOf(code), withChecksum(text)))
      .catch(() => {});
    return this.writing;
  }

  async remove(code: string): Promise<void> {
    await this.idle();
    await rm(this.fileOf(code), { force: true });
  }

  idle(): Promise<void> {
    return this.writing;
  }

  private fileOf(code: string): string {
    return join(this.folder, `${encodeURIComponent(code)}.txt`);
  }
}
