import type { JSX } from 'preact';
import type { Backend } from '../../client/backend.ts';
import { earlierGameCount } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';
import { language } from '../i18n/language.ts';
import { deskWords } from '../i18n/words.ts';
import { useRequest } from '../live/use-request.ts';
import { Problem } from '../ui/problem.tsx';
import { download } from './download.ts';
import { RecordButton } from './record-button.tsx';
import { resultsCsv } from './results-csv.ts';
import { withGames } from './with-games.ts';

export function ExportButtons({ backend, table }: { backend: Backend; table: Table }): JSX.Element {
  const spreadsheets = language() === 'fr' ? (['fr', 'en'] as const) : (['en', 'fr'] as const);
  const request = useRequest();

  function save(spreadsheet: (typeof spreadsheets)[number]): void {
    void request.run(
      () => withGames(backend, table),
      (whole) =>
        download(`roulette-${table.code}-${spreadsheet}.csv`, 'text/csv;charset=utf-8', resultsCsv(whole, spreadsheet)),
    );
  }

  return (
    <>
      {(table.phase === 'finished' || earlierGameCount(table) > 0) && (
        <a class="button quiet" href={`/print?sheets=results&code=${table.code}`} target="print">
          {deskWords().printResults}
        </a>
      )}
      {spreadsheets.map((each) => (
        <button key={each} type="button" class="button quiet" aria-disabled={request.busy} onClick={() => save(each)}>
          {deskWords().csv[each]}
        </button>
      ))}
      {request.problem && <Problem problem={request.problem} />}
      <RecordButton backend={backend} code={table.code} />
    </>
  );
}
