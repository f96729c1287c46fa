import crypto, { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Tokens } from '../room/services.ts';

export const secureTokens: Tokens = {
  create: () => randomBytes(24).toString('base64url'),
  derive: (purpose, secret) => createHmac('sha256', secret).update(purpose).digest().toString('base64url', 0, 24),
  // Every command hashes a token, and `crypto.hash` (Node 20.12) is cheaper than a stream.
  hash: (token) =>
    crypto.hash?.('sha256', token, 'base64url') ?? createHash('sha256').update(token).digest('base64url'),
};
