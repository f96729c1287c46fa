import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { earlierGameCount } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { RecordButton } from '../../game/croupier/record-button.tsx';
import { withGames } from '../../game/croupier/with-games.ts';
import { download } from '../../platform/download.ts';
import { language } from '../../platform/language/language.ts';
import { deskWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Problem } from '../../ui/problem.tsx';
import { resultsCsv } from './results-csv.ts';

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
