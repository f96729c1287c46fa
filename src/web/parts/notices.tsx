import type { JSX } from 'preact';
import type { LiveTable } from '../../client/live-table.ts';
import type { Refusal } from '../../table/refusal.ts';
import { common } from '../i18n/common.ts';
import { explain } from '../i18n/refusals.ts';

/** What has gone wrong: the connection, the server's disk, or the last command. */
export function Notices({ live, refusal }: { live: LiveTable; refusal?: Refusal }): JSX.Element {
  const trouble = live.online ? (live.status.saving ? '' : common().notSaving) : common().reconnecting;
  return (
    <div class="notices" role="alert">
      {trouble && <p class="trouble">{trouble}</p>}
      {refusal && <p>{explain(refusal)}</p>}
    </div>
  );
}

/** Stands in for a screen until there is a table to show, or says why there is none. */
export function Waiting({ live, message }: { live: LiveTable; message?: string }): JSX.Element {
  const problem = explain(live.failure) || message;
  return (
    <main class="page">
      <h1>La Roulette</h1>
      <p role="status" class="waiting">
        {problem ?? common().connecting}
      </p>
      {problem && (
        <a class="button" href="/">
          {common().home}
        </a>
      )}
    </main>
  );
}
