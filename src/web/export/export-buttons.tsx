import type { JSX } from 'preact';
import type { Backend } from '../../client/backend.ts';
import type { Table } from '../../table/state.ts';
import { useRequest } from '../app/use-request.ts';
import { deskWords } from '../i18n/desk.ts';
import { language } from '../i18n/language.ts';
import { Problem } from '../parts/problem.tsx';
import { resultsCsv } from './results-csv.ts';

/** Safari asks before it reads the file, so the address must outlive the question. */
const KEEP_URL_MS = 60_000;

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export function ExportButtons({ backend, table }: { backend: Backend; table: Table }): JSX.Element {
  const words = deskWords();
  const request = useRequest();
  const stem = `roulette-${table.code}`;
  const spreadsheets = language() === 'fr' ? (['fr', 'en'] as const) : (['en', 'fr'] as const);

  function downloadRecord(): void {
    void request.run(
      () => backend.record(table.code),
      (record) => download(`${stem}.json`, 'application/json', JSON.stringify(record)),
    );
  }

  return (
    <>
      {spreadsheets.map((each) => (
        <button
          key={each}
          type="button"
          class="button quiet"
          onClick={() => download(`${stem}-${each}.csv`, 'text/csv;charset=utf-8', resultsCsv(table, each))}
        >
          {words.csv[each]}
        </button>
      ))}
      <button type="button" class="button quiet" aria-disabled={request.busy} onClick={downloadRecord}>
        {words.record}
      </button>
      <Problem problem={request.problem} />
    </>
  );
}
