import { randomInt } from 'node:crypto';
import type { Random } from '../table/context.ts';

/** For a draw made on the server. */
export const serverRandom: Random = (below) => randomInt(below);
