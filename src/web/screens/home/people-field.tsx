import type { JSX } from 'preact';
import { MAX_IN_HALL, MAX_PLAYERS, tablesFor } from '../../../table/settings.ts';
import { hallHostWords } from '../../platform/language/words.ts';

/** The number in what was typed, such as « 30 » or « 30 élèves ». Nothing means one table's worth. */
export function peopleIn(typed: string): number | undefined {
  if (typed.trim() === '') return MAX_PLAYERS;
  const digits = /^\D*(\d+(?:\s\d{3})*)\D*$/.exec(typed.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\s/g, ''));
}

export function PeopleField({ typed, onInput }: { typed: string; onInput: (typed: string) => void }): JSX.Element {
  const words = hallHostWords();
  return (
    <label class="people">
      {words.people}
      <input
        name="people"
        inputMode="numeric"
        autocomplete="off"
        value={typed}
        placeholder={words.upTo(MAX_PLAYERS)}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

/** Empty for a single table. */
export function hallSummary(people: number): string {
  const words = hallHostWords();
  if (people <= MAX_PLAYERS) return '';
  return `${words.seats(tablesFor(people) * MAX_PLAYERS)} ${people > MAX_IN_HALL ? `${words.othersWatch} ` : ''}`;
}
