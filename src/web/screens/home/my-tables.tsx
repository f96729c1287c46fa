import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { sharedTokens } from '../../app/shared-seats.ts';
import { useRedraw } from '../../app/use-redraw.ts';
import { useRequest } from '../../app/use-request.ts';
import { croupierKey, forgetTable, knownTables, recall, remember } from '../../app/wallet.ts';
import { homeWords } from '../../i18n/home.ts';
import { language } from '../../i18n/language.ts';
import { IconButton } from '../../parts/icon.tsx';
import { Problem } from '../../parts/problem.tsx';
import { Confirm } from '../../parts/sheet.tsx';

/** Notes when a table was opened here, and on which screen. */
export function noteOpened(code: string, path: string): void {
  remember(`opened.${code}`, `${Date.now()} ${path}`);
}

function entryOf(code: string): { code: string; at: number; path: string; token: string | undefined } {
  const token = recall(croupierKey(code));
  const [at = '0', path = `/${code}${token ? '/croupier' : ''}`] = recall(`opened.${code}`)?.split(' ') ?? [];
  return { code, at: Number(at), path: sharedTokens(code).length > 0 ? `/${code}/shared` : path, token };
}

export function MyTables({ backend }: { backend: Backend }): JSX.Element | null {
  const words = homeWords();
  const redraw = useRedraw();
  const request = useRequest();
  const [doomed, setDoomed] = useState<string>();
  const tables = knownTables()
    .map(entryOf)
    .sort((a, b) => b.at - a.at);
  if (tables.length === 0) return null;

  /** Only the croupier deletes a table. A guest's browser just forgets it. */
  async function remove(code: string): Promise<object> {
    const { token } = entryOf(code);
    const answer = token ? await backend.remove(code, token) : {};
    if (isRefusal(answer) && answer.code !== 'unknown-table' && answer.code !== 'unauthorized') return answer;
    forgetTable(code);
    return {};
  }

  return (
    <section class="card">
      <h2>{words.myTables}</h2>
      <ul class="my-tables">
        {tables.map(({ code, at, path }) => (
          <li key={code}>
            <p>
              <b class="code">{code}</b>
              {at > 0 && (
                <small>{new Date(at).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' })}</small>
              )}
            </p>
            <a class="button" href={path} aria-label={`${words.resume} ${code}`}>
              {words.resume}
            </a>
            <IconButton name="cross" label={`${words.remove} ${code}`} onClick={() => setDoomed(code)} />
          </li>
        ))}
      </ul>
      <Problem problem={request.problem} />
      {doomed && (
        <Confirm
          question={words.removeQuestion}
          detail={entryOf(doomed).token ? words.removeForAll(doomed) : words.removeHere(doomed)}
          action={words.remove}
          onConfirm={() => request.run(() => remove(doomed), redraw)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
