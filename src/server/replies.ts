import type { Context } from 'hono';
import { statusOf } from '../protocol/statuses.ts';
import { isRefusal } from '../table/refusal.ts';

/** Sends an answer as JSON, or a refusal with its status. */
export function reply(context: Context, answer: object, status: 200 | 201 = 200): Response {
  context.header('Cache-Control', 'no-store');
  context.header('X-Content-Type-Options', 'nosniff');
  if (!isRefusal(answer)) return context.json(answer, status);
  if (answer.retryAfter !== undefined) context.header('Retry-After', String(answer.retryAfter));
  return context.json({ error: answer }, statusOf(answer));
}
