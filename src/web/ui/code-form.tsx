import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { codeIn } from '../platform/address.ts';
import { common, homeWords } from '../platform/language/words.ts';
import type { ScreenProps } from '../platform/router.tsx';

interface Props extends Pick<ScreenProps, 'go'> {
  /** What was wrong with the address that led here. */
  readonly problem?: string;
}

export function CodeForm({ go, problem }: Props): JSX.Element {
  const words = homeWords();
  const [typed, setTyped] = useState('');
  const [mistyped, setMistyped] = useState(false);

  function join(event: Event, screen = ''): void {
    event.preventDefault();
    const code = codeIn(typed);
    if (code) go(`/${code}${screen}`);
    else setMistyped(true);
  }

  return (
    <form class="card" onSubmit={join}>
      <h2>{words.guest}</h2>
      <div class="row inline-form by-code">
        <label class="grow">
          {words.code}
          <input
            value={typed}
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {words.join}
        </button>
      </div>
      <p class="problem" role="alert">
        {mistyped ? words.notACode : problem}
      </p>
      <button type="button" class="button quiet" onClick={(event) => join(event, '/stage')}>
        {common().thisIsTheTv}
      </button>
    </form>
  );
}
