import type { Refusal } from '../../../table/refusal.ts';
import { IS_HOSTED } from '../edition.ts';
import { formatChips, hostedWords, refusalWords } from './words.ts';

export const UNREACHABLE = { code: 'unreachable' } as const;

export const WRONG_KEY = { code: 'wrong-key' } as const;

export const WRONG_OWNER_KEY = { code: 'wrong-owner-key' } as const;

export const OFFLINE = { code: 'offline' } as const;

export const ALREADY_SENT = { code: 'already-sent' } as const;

export type Problem =
  Refusal | typeof OFFLINE | typeof ALREADY_SENT | typeof UNREACHABLE | typeof WRONG_KEY | typeof WRONG_OWNER_KEY;

export function explain(problem: Problem | undefined): string {
  if (!problem) return '';
  if (IS_HOSTED && problem.code === 'unreachable') return hostedWords().unreachable;
  const { limit = 0, per } = problem as Refusal;
  const wording = refusalWords()[per === 'draw' ? 'above-ceiling' : problem.code];
  return typeof wording === 'function' ? wording(formatChips(limit)) : wording;
}
