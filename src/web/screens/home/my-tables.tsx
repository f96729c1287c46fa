import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Backend, TableSummary } from '../../../client/backend.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { language } from '../../i18n/language.ts';
import { homeWords } from '../../i18n/words.ts';
import { takeDeskAsOwner } from '../../live/use-owners-desk.ts';
import { useRequest } from '../../live/use-request.ts';
import { recall, remember } from '../../storage/remember.ts';
import { sharedTokens } from '../../storage/shared-seats.ts';
import { croupierKey, forgetTable, knownTables } from '../../storage/tokens.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useOwnedTables } from './use-owned-tables.ts';

const LATEST = 5;

interface Listed {
  readonly code: string;
  readonly at: number;
  readonly path: string;
  /** Known to the owner of the server. */
  readonly summary: TableSummary | undefined;
}

/** Notes when a table was opened here, and on which screen. */
export function noteOpened(code: string, path: string): void {
  remember(`opened.${code}`, `${Date.now()} ${path}`);
}

function listed(code: string, summary?: TableSummary): Listed {
  const screen = summary ? '/stage' : recall(croupierKey(code)) ? '/croupier' : '';
  const [at = '0', opened = `/${code}${screen}`] = recall(`opened.${code}`)?.split(' ') ?? [];
  const path = sharedTokens(code).length > 0 ? `/${code}/shared` : opened;
  return { code, at: summary?.changedAt ?? Number(at), path, summary };
}

function Row({ code, at, path, summary, onRemove }: Listed & { onRemove: () => void }): JSX.Element {
  const words = homeWords();
  const date = at > 0 && new Date(at).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <p>
        <span>
          <b class="code">{code}</b> {summary && <small>{words.states[summary.phase] ?? words.playing}</small>}
        </span>
        {date && <small>{date}</small>}
        {summary && <small class="hint">{summary.players.join(', ')}</small>}
      </p>
      {summary?.phase !== 'damaged' && (
        <>
          <a class="button" href={path} aria-label={`${words.resume} ${code}`}>
            {words.resume}
          </a>
          <IconButton name="cross" label={`${words.remove} ${code}`} onClick={onRemove} />
        </>
      )}
    </li>
  );
}

export function MyTables({ backend }: { backend: Backend }): JSX.Element | null {
  const words = homeWords();
  const owned = useOwnedTables(backend);
  const request = useRequest();
  const [doomed, setDoomed] = useState<Listed>();
  const tables = (
    owned.tables?.map((summary) => listed(summary.code, summary)) ?? knownTables().map((code) => listed(code))
  ).sort((a, b) => b.at - a.at);
  if (tables.length === 0 && !owned.problem) return null;

  /** Only the croupier deletes a table. A guest's browser just forgets it. */
  async function remove({ code }: Listed): Promise<object> {
    const token = (await takeDeskAsOwner(backend, code)) ?? recall(croupierKey(code));
    const answer = token ? await backend.remove(code, token) : {};
    if (isRefusal(answer) && answer.code !== 'unknown-table' && answer.code !== 'unauthorized') return answer;
    forgetTable(code);
    return {};
  }

  const list = (some: readonly Listed[]): JSX.Element => (
    <ul class="my-tables">
      {some.map((table) => (
        <Row key={table.code} {...table} onRemove={() => setDoomed(table)} />
      ))}
    </ul>
  );
  const isMine = doomed && (doomed.summary || recall(croupierKey(doomed.code)));
  return (
    <section class="card">
      <h2>{words.myTables}</h2>
      {tables.length > 0 && list(tables.slice(0, LATEST))}
      {tables.length > LATEST && (
        <details>
          <summary>{words.olderTables(tables.length - LATEST)}</summary>
          {list(tables.slice(LATEST))}
        </details>
      )}
      <Problem problem={request.problem ?? owned.problem} />
      {doomed && (
        <Confirm
          question={words.removeQuestion}
          detail={isMine ? words.removeForAll(doomed.code) : words.removeHere(doomed.code)}
          action={words.remove}
          onConfirm={() => request.run(() => remove(doomed), owned.refresh)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
