import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { download } from '../../platform/download.ts';
import { deskWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Problem } from '../../ui/fields.tsx';

/** Downloads the table's record, which is also its saved game. */
export function RecordButton({ backend, code }: { backend: Backend; code: string }): JSX.Element {
  const words = deskWords();
  const request = useRequest();

  function save(): void {
    void request.run(
      () => backend.record(code),
      (record) => download(`roulette-${code}.json`, 'application/json', JSON.stringify(record)),
    );
  }

  return (
    <>
      <button type="button" class="button quiet" aria-disabled={request.busy} onClick={save}>
        {backend.reopen ? words.saveGame : words.record}
      </button>
      {backend.reopen && <p class="hint">{words.saveHint}</p>}
      <Problem problem={request.problem} />
    </>
  );
}
