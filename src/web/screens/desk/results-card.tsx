import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { DeskView } from '../../../protocol/views/host-views.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BetsButton, RecordButton, WorksheetLink } from '../../game/finale/downloads.tsx';
import { EarlierGames, fetchEarlierGames } from '../../game/finale/earlier-games.tsx';
import { download } from '../../platform/download.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { language } from '../../platform/language/language.ts';
import { deskWords, networkWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Problem } from '../../ui/fields.tsx';
import { resultsCsv } from './results-csv.ts';

/** The server gives it, since a device's own date may be wrong. */
function ErasureDate({ backend }: { backend: Backend }): JSX.Element | null {
  const [at, setAt] = useState<number>();
  useEffect(() => {
    backend.info().then(
      (info) => isRefusal(info) || setAt(info.erasesAt),
      () => {},
    );
  }, [backend]);
  if (at === undefined) return null;
  return (
    <p class="hint">{networkWords().erases(new Date(at).toLocaleDateString(language(), { dateStyle: 'long' }))}</p>
  );
}

export function ResultsCard({ backend, view }: { backend: Backend; view: DeskView }): JSX.Element {
  const spreadsheets = language() === 'fr' ? (['fr', 'en'] as const) : (['en', 'fr'] as const);
  const request = useRequest();

  function save(spreadsheet: (typeof spreadsheets)[number]): void {
    void request.run(
      () => fetchEarlierGames(backend, view),
      (games) =>
        download(
          `roulette-${view.code}-${spreadsheet}.csv`,
          'text/csv;charset=utf-8',
          resultsCsv({ ...view, games }, spreadsheet),
        ),
    );
  }

  return (
    <section class="card">
      <h2>{deskWords().results}</h2>
      <EarlierGames backend={backend} view={view} />
      {(view.phase === 'finished' || view.earlierGames > 0) && (
        <a class="button quiet" href={`/print?sheets=results&code=${view.code}`} target="print">
          {deskWords().printResults}
        </a>
      )}
      {spreadsheets.map((each) => (
        <button key={each} type="button" class="button quiet" aria-disabled={request.busy} onClick={() => save(each)}>
          {deskWords().csv[each]}
        </button>
      ))}
      {request.problem && <Problem problem={request.problem} />}
      <BetsButton backend={backend} code={view.code} />
      {((view.phase === 'finished' && view.history.length > 0) || view.earlierGames > 0) && (
        <WorksheetLink code={view.code} />
      )}
      <RecordButton backend={backend} code={view.code} />
      {IS_HOSTED && <ErasureDate backend={backend} />}
    </section>
  );
}
