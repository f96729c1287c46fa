import type { JSX } from 'preact';
import { MAX_NAME_UNITS } from '../../../table/seating/names.ts';
import { deskWords } from '../../i18n/words.ts';

interface Props {
  readonly initial?: string;
  readonly action: string;
  readonly onSubmit: (name: string) => void;
  readonly onInput?: (name: string) => void;
}

export function NameForm({ initial, action, onSubmit, onInput }: Props): JSX.Element {
  function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSubmit(String(new FormData(event.currentTarget).get('name')));
  }
  return (
    <form class="row inline-form" onSubmit={submit}>
      <label class="grow">
        {deskWords().playerName}
        <input
          name="name"
          required
          maxLength={MAX_NAME_UNITS}
          autocomplete="off"
          autofocus={!initial}
          defaultValue={initial}
          onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {action}
      </button>
    </form>
  );
}
