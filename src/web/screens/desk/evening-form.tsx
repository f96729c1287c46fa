import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { eveningWords } from '../../platform/language/words.ts';
import { LogoField } from '../../ui/evening/logo-field.tsx';
import { TitleField, titleProblem } from '../../ui/evening/title-field.tsx';
import { titleIn } from '../../ui/evening/typed-title.ts';
import type { DeskProps } from './desk-props.ts';

export function EveningForm({ table, send }: Pick<DeskProps, 'table' | 'send'>): JSX.Element {
  const words = eveningWords();
  const shown = table.settings.title;
  const [typed, setTyped] = useState(shown ?? '');
  useEffect(() => setTyped(shown ?? ''), [shown]);
  const title = titleIn(typed);
  const changed = title !== undefined && title !== shown;

  function submit(event: Event): void {
    event.preventDefault();
    if (changed) void send({ type: 'configure', title });
  }

  return (
    <details class="evening-form">
      <summary>{words.titleAndLogo}</summary>
      <form class="row inline-form" onSubmit={submit}>
        <TitleField typed={typed} onInput={setTyped} />
        <button type="submit" class="button" aria-disabled={!changed}>
          {words.show}
        </button>
      </form>
      <p class="problem" role="alert">
        {titleProblem(typed)}
      </p>
      <LogoField />
    </details>
  );
}
