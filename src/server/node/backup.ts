// Only the server can read its SQLite file while it runs, so `roulette backup` asks it for the rows.
import type { Handler } from 'hono';
import { stream } from 'hono/streaming';
import type { Services } from '../../room/services.ts';
import { reply } from '../json.ts';
import type { Env, RequestGuard } from '../request-guard.ts';

export type BackupSource = () => AsyncIterable<readonly object[]>;

/** One JSON list of rows on each line. An empty list ends them, so that a copy which was cut short is noticed. */
export function backupRoute(source: BackupSource, guard: RequestGuard, report: Services['report']): Handler<Env> {
  return (c) => {
    const refusal = guard.checkOwner(c.env);
    if (refusal) return reply(c, refusal);
    c.header('Content-Type', 'application/x-ndjson');
    c.header('Cache-Control', 'no-store');
    return stream(
      c,
      async (lines) => {
        for await (const page of source()) {
          if (lines.aborted) return;
          await lines.writeln(JSON.stringify(page));
        }
        await lines.writeln('[]');
      },
      async (error) => report('A backup could not be read', error),
    );
  };
}
