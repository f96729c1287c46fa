import type { JSX } from 'preact';
import { cleanText, isBlank } from '../../../table/seating/names.ts';
import { SETTINGS } from '../../../table/settings.ts';
import { eveningWords } from '../../platform/language/words.ts';

/** The title as the table will keep it: `null` for a blank one, and `undefined` for one that is too long. */
export function titleIn(typed: string): string | null | undefined {
  return isBlank(typed) ? null : (cleanText(typed, SETTINGS.title.longest) ?? undefined);
}

export function titleProblem(typed: string): string | undefined {
  return titleIn(typed) === undefined ? eveningWords().tooLong(SETTINGS.title.longest) : undefined;
}

/** It has no `maxLength`, which would cut a pasted title without a word. */
export function TitleField({ typed, onInput }: { typed: string; onInput: (typed: string) => void }): JSX.Element {
  const words = eveningWords();
  return (
    <label class="grow">
      {words.title}
      <input
        value={typed}
        autocomplete="off"
        placeholder="La Roulette"
        aria-invalid={titleIn(typed) === undefined}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
