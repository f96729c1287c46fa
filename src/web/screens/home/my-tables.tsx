import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSummary } from '../../../protocol/answers.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { language } from '../../platform/language/language.ts';
import { explain } from '../../platform/language/refusals.ts';
import { homeWords } from '../../platform/language/words.ts';
import { takeDeskAsOwner } from '../../platform/live/use-croupier.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey, forgetTable, knownTables } from '../../platform/storage/tokens.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { confirmedHoldings, openedHere, pathToResume, rememberedHoldings } from './holdings.ts';
import { useOwnedTables } from './use-owned-tables.ts';

const LATEST = 5;
const NAMES_SHOWN = 4;

interface Listed {
  readonly code: string;
  readonly at: number;
  /** Known to the owner of the server, and to a page that holds its own tables. */
  readonly summary: TableSummary | undefined;
}

function listed(code: string, summary?: TableSummary): Listed {
  return { code, at: summary?.changedAt ?? openedHere(code).at, summary };
}

function Players({ names }: { names: readonly string[] }): JSX.Element {
  // "And 1 other" would take the room of that name.
  const shown = names.length > NAMES_SHOWN + 1 ? names.slice(0, NAMES_SHOWN) : names;
  return (
    <small class="hint">
      {shown.map((name, index) => [index > 0 && ', ', <bdi key={name}>{name}</bdi>])}
      {shown.length < names.length && ` ${homeWords().andOthers(names.length - shown.length)}`}
    </small>
  );
}

interface RowProps extends Listed {
  readonly onResume: () => void;
  readonly onRemove: () => void;
}

function Row({ code, at, summary, onResume, onRemove }: RowProps): JSX.Element {
  const words = homeWords();
  const date = at > 0 && new Date(at).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const path = pathToResume(code, rememberedHoldings(code), summary !== undefined);

  function resume(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // The link is only a guess, so the router must not follow it.
    event.preventDefault();
    event.stopPropagation();
    onResume();
  }

  return (
    <li>
      <p>
        <span>
          <b class="code">{code}</b> {summary && <small>{words.states[summary.phase] ?? words.playing}</small>}
        </span>
        {date && <small>{date}</small>}
      </p>
      {summary && (summary.title || summary.players.length > 0) && (
        <p class="who">
          {summary.title && <b>{summary.title}</b>}
          <Players names={summary.players} />
        </p>
      )}
      {summary?.phase !== 'damaged' && (
        <>
          <a class="button" href={path} aria-label={`${words.resume} ${code}`} onClick={resume}>
            {words.resume}
          </a>
          <IconButton name="cross" label={`${words.remove} ${code}`} onClick={onRemove} />
        </>
      )}
    </li>
  );
}

export function MyTables({ backend, go }: Pick<ScreenProps, 'backend' | 'go'>): JSX.Element | null {
  const words = homeWords();
  const owned = useOwnedTables(backend);
  const removal = useRequest();
  const resumption = useRequest();
  /** Only the croupier erases a table. Any other browser just forgets it. */
  const [doomed, setDoomed] = useState<{ code: string; erases: boolean }>();
  const tables = (
    owned.tables?.map((summary) => listed(summary.code, summary)) ?? knownTables().map((code) => listed(code))
  ).sort((a, b) => b.at - a.at);
  if (tables.length === 0 && !owned.problem) return null;

  function resume({ code, summary }: Listed): void {
    void resumption.run(
      () => confirmedHoldings(backend, code).catch(() => rememberedHoldings(code)),
      (held) => go(pathToResume(code, held, summary !== undefined)),
    );
  }

  function askToRemove({ code, summary }: Listed): void {
    void removal.run(
      async () => (summary || !recall(croupierKey(code)) ? { desk: !!summary } : confirmedHoldings(backend, code)),
      ({ desk }) => setDoomed({ code, erases: desk }),
    );
  }

  async function erase(code: string): Promise<object> {
    const token = (await takeDeskAsOwner(backend, code)) ?? recall(croupierKey(code));
    const answer = await backend.remove(code, token ?? '');
    return isRefusal(answer) && answer.code === 'unknown-table' ? {} : answer;
  }

  function remove(code: string, erases: boolean): void {
    void removal.run(
      async () => (erases ? erase(code) : {}),
      () => {
        forgetTable(code);
        owned.refresh();
      },
    );
  }

  const list = (some: readonly Listed[]): JSX.Element => (
    <ul class="my-tables">
      {some.map((table) => (
        <Row key={table.code} {...table} onResume={() => resume(table)} onRemove={() => askToRemove(table)} />
      ))}
    </ul>
  );
  const whyKept = removal.problem?.code === 'unauthorized' ? words.notTheCroupier : explain(removal.problem);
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
      <p class="problem" role="alert">
        {whyKept || explain(owned.problem)}
      </p>
      {doomed && (
        <Confirm
          question={words.removeQuestion}
          detail={(doomed.erases ? words.removeForAll : words.removeHere)(doomed.code)}
          action={words.remove}
          onConfirm={() => remove(doomed.code, doomed.erases)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
