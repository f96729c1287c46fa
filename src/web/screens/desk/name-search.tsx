import type { JSX } from 'preact';
import { nameKey } from '../../../table/seating/names.ts';
import { deskWords } from '../../platform/language/words.ts';

/** Nobody types accents in a hurry. */
const plain = (name: string): string => nameKey(name).normalize('NFD').replace(/\p{M}/gu, '');

export function named<Person extends { name: string | null }>(people: readonly Person[], sought: string): Person[] {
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
