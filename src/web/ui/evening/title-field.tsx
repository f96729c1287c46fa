import type { JSX } from 'preact';
import { SETTINGS } from '../../../table/settings.ts';
import { eveningWords } from '../../platform/language/words.ts';
import { titleIn } from './typed-title.ts';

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
