import type { Refusal, RefusalCode } from '../table/refusal.ts';

/** Any other refusal is the game's own: a conflict with how the table stands. */
const STATUSES = {
  invalid: 400,
  'bad-name': 400,
  unauthorized: 401,
  forbidden: 403,
  'unknown-table': 404,
  'unknown-player': 404,
  'unknown-ticket': 404,
  'not-found': 404,
  'ticket-used': 410,
  'ticket-expired': 410,
  'too-large': 413,
  'rate-limited': 429,
  'out-of-order': 429,
  'server-full': 429,
  'share-spent': 429,
  internal: 500,
  'table-damaged': 500,
  'allowance-spent': 503,
  'storage-failed': 503,
} as const satisfies Partial<Record<RefusalCode, number>>;

type Status = (typeof STATUSES)[keyof typeof STATUSES] | 409;

export function statusOf({ code }: Refusal): Status {
  return (STATUSES as Partial<Record<RefusalCode, Status>>)[code] ?? 409;
}
