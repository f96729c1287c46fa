// A snapshot as it is stored: under a checksum that also covers the build, so that other code never trusts it.
import { createHash } from 'node:crypto';
import { BUILD_ID } from '../protocol/build-id.ts';

const checksumOf = (text: string): string => createHash('sha256').update(BUILD_ID).update(text).digest('hex');

export const withChecksum = (text: string): string => `${checksumOf(text)}\n${text}`;

export function verifiedText(stored: string): string | undefined {
  const text = stored.slice(stored.indexOf('\n') + 1);
  return stored.startsWith(`${checksumOf(text)}\n`) ? text : undefined;
}
