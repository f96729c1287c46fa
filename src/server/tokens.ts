import crypto, { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Tokens } from '../room/services.ts';

export const secureTokens: Tokens = {
  create: () => randomBytes(24).toString('base64url'),
  derive: (purpose, secret) => createHmac('sha256', secret).update(purpose).digest().toString('base64url', 0, 24),
  // Each command is hashed, and the one-shot form makes no stream. It came with Node 20.12.
  hash: (token) =>
    crypto.hash?.('sha256', token, 'base64url') ?? createHash('sha256').update(token).digest('base64url'),
};

export function bearerToken(authorization: string | undefined): string {
  return /^Bearer +(\S+) *$/i.exec(authorization ?? '')?.[1] ?? '';
}
