// What a class works on after its game.
import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { download } from '../../platform/download.ts';
import { language } from '../../platform/language/language.ts';
import { betName, betsCsvWords, worksheetWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Problem } from '../../ui/fields.tsx';
import { betsCsv } from './bets-csv.ts';

/** Downloads every settled stake, for a spreadsheet in the screen's language. */
export function BetsButton({ backend, code }: { backend: Backend; code: string }): JSX.Element {
  const words = betsCsvWords();
  const request = useRequest();

  function save(): void {
    void request.run(
      () => backend.record(code),
      ({ changes }) =>
        download(
          `roulette-${code}-${words.file}.csv`,
          'text/csv;charset=utf-8',
          betsCsv(changes, language(), words, betName),
        ),
    );
  }

  return (
    <>
      <button type="button" class="button quiet" data-export="bets" aria-disabled={request.busy} onClick={save}>
        {words.button}
      </button>
      {request.problem && <Problem problem={request.problem} />}
    </>
  );
}

export function WorksheetLink({ code }: { code: string }): JSX.Element {
  return (
    <a class="button quiet" href={`/print?sheets=worksheet&code=${code}`} target="print">
      {worksheetWords().title}
    </a>
  );
}
