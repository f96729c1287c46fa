import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';
import type { Tokens } from '../room/services.ts';
import type { Random } from '../table/context.ts';

export const secureTokens: Tokens = {
  create: () => randomBytes(24).toString('base64url'),
  derive: (purpose, secret) => createHmac('sha256', secret).update(purpose).digest().toString('base64url', 0, 24),
  hash: (token) => createHash('sha256').update(token).digest('base64url'),
};

/** For a draw made on the server. */
export const serverRandom: Random = (below) => randomInt(below);
