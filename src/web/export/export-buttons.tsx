import type { JSX } from 'preact';
import type { Backend } from '../../client/backend.ts';
import { finishedGamesOf } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';
import { language } from '../i18n/language.ts';
import { deskWords } from '../i18n/words.ts';
import { download } from './download.ts';
import { RecordButton } from './record-button.tsx';
import { resultsCsv } from './results-csv.ts';

export function ExportButtons({ backend, table }: { backend: Backend; table: Table }): JSX.Element {
  const spreadsheets = language() === 'fr' ? (['fr', 'en'] as const) : (['en', 'fr'] as const);
  return (
    <>
      {finishedGamesOf(table).length > 0 && (
        <a class="button quiet" href={`/print?sheets=results&code=${table.code}`} target="print">
          {deskWords().printResults}
        </a>
      )}
      {spreadsheets.map((each) => (
        <button
          key={each}
          type="button"
          class="button quiet"
          onClick={() =>
            download(`roulette-${table.code}-${each}.csv`, 'text/csv;charset=utf-8', resultsCsv(table, each))
          }
        >
          {deskWords().csv[each]}
        </button>
      ))}
      <RecordButton backend={backend} code={table.code} />
    </>
  );
}
