// Bodies in and out, as JSON.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { parseJson } from '../protocol/schemas.ts';
import { MAX_BODY_BYTES } from '../protocol/sizes.ts';
import { statusOf } from '../protocol/statuses.ts';
import { isRefusal, refuse } from '../table/refusal.ts';

/** Sends an answer as JSON, or a refusal with its status. */
export function reply(context: Context, answer: object, status: 200 | 201 = 200): Response {
  context.header('Cache-Control', 'no-store');
  context.header('X-Content-Type-Options', 'nosniff');
  if (!isRefusal(answer)) return context.json(answer, status);
  if (answer.retryAfter !== undefined) context.header('Retry-After', String(answer.retryAfter));
  return context.json({ error: answer }, statusOf(answer));
}

const TOO_LARGE = refuse('too-large', {
  limit: MAX_BODY_BYTES,
  message: `A body has at most ${MAX_BODY_BYTES} bytes.`,
});

export const smallBodies: MiddlewareHandler = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: (c) => reply(c, TOO_LARGE),
});

/** An empty one is an empty object. One that is cut short or is not JSON is `undefined`, which every check refuses. */
export async function bodyOf({ req }: Context): Promise<unknown> {
  const text = req.method === 'POST' ? await req.text().catch(() => '?') : '';
  return text.trim() === '' ? {} : parseJson(text.trim());
}
