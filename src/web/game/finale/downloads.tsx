// What a croupier takes away from a table. Each file is made from its record.

import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { GameRecord } from '../../../protocol/answers.ts';
import { download } from '../../platform/download.ts';
import { language } from '../../platform/language/language.ts';
import { betName, betsCsvWords, deskWords, worksheetWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Problem } from '../../ui/fields.tsx';
import { betsCsv } from './bets-csv.ts';

interface Props {
  readonly backend: Backend;
  readonly code: string;
}

interface DownloadProps extends Props {
  readonly kind: 'record' | 'bets';
  readonly label: string;
  readonly save: (record: GameRecord) => void;
}

function DownloadButton({ backend, code, kind, label, save }: DownloadProps): JSX.Element {
  const request = useRequest();
  return (
    <>
      <button
        type="button"
        class="button quiet"
        data-export={kind}
        aria-disabled={request.busy}
        onClick={() => request.run(() => backend.record(code), save)}
      >
        {label}
      </button>
      {request.problem && <Problem problem={request.problem} />}
    </>
  );
}

/** The record is also the saved game. */
export function RecordButton({ backend, code }: Props): JSX.Element {
  const words = deskWords();
  return (
    <>
      <DownloadButton
        {...{ backend, code }}
        kind="record"
        label={backend.reopen ? words.saveGame : words.record}
        save={(record) => download(`roulette-${code}.json`, 'application/json', JSON.stringify(record))}
      />
      {backend.reopen && <p class="hint">{words.saveHint}</p>}
    </>
  );
}

/** Every settled stake, for a spreadsheet in the screen's language. */
export function BetsButton({ backend, code }: Props): JSX.Element {
  const words = betsCsvWords();
  function save({ changes }: GameRecord): void {
    download(
      `roulette-${code}-${words.file}.csv`,
      'text/csv;charset=utf-8',
      betsCsv(changes, language(), words, betName),
    );
  }
  return <DownloadButton {...{ backend, code, save }} kind="bets" label={words.button} />;
}

export function WorksheetLink({ code }: { code: string }): JSX.Element {
  return (
    <a class="button quiet" href={`/print?sheets=worksheet&code=${code}`} target="print">
      {worksheetWords().title}
    </a>
  );
}
