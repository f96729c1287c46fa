import type { JSX } from 'preact';
import { MAX_NAME_UNITS, nameKey } from '../../../table/seating/names.ts';
import { deskWords } from '../../platform/language/words.ts';

interface Props {
  readonly label?: string;
  readonly optional?: boolean;
  readonly initial?: string;
  readonly action: string;
  readonly onSubmit: (name: string) => void;
  readonly onInput?: (name: string) => void;
}

export function NameForm({ label, optional, initial, action, onSubmit, onInput }: Props): JSX.Element {
  function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSubmit(String(new FormData(event.currentTarget).get('name')));
  }
  return (
    <form class="row inline-form" onSubmit={submit}>
      <label class="grow">
        {label ?? deskWords().playerName}
        <input
          name="name"
          required={!optional}
          maxLength={MAX_NAME_UNITS}
          autocomplete="off"
          autofocus={!initial && !optional}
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

/** Nobody types accents in a hurry. */
const plain = (name: string): string => nameKey(name).normalize('NFD').replace(/\p{M}/gu, '');

export function withName<Person extends { name: string | null }>(people: readonly Person[], sought: string): Person[] {
  const key = plain(sought);
  return people.filter(({ name }) => key === '' || plain(name ?? '').includes(key));
}

export function NameSearch({ sought, onInput }: { sought: string; onInput: (sought: string) => void }): JSX.Element {
  return (
    <label>
      {deskWords().search}
      <input type="search" value={sought} onInput={({ currentTarget }) => onInput(currentTarget.value)} />
    </label>
  );
}
