import './list.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, nameKey } from '../../../table/seating/names.ts';
import { listedBriefly, listWords } from '../../platform/language/words.ts';
import { FileButton } from '../../ui/fields.tsx';
import { type ListedPerson, textOf } from './draft.ts';
import { Doubt } from './questions.tsx';
import { SourceNotes, SourceQuestions } from './source.tsx';
import type { GuestList } from './use-guest-list.ts';

/** Whether a file is being dragged. The whole page takes it, since a near miss would open it in the page's place. */
function useDrop(list: GuestList): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function dragged(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') for (const file of Array.from(event.dataTransfer.files)) void list.open(file);
    }
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) addEventListener(type, dragged);
    return () => {
      for (const type of types) removeEventListener(type, dragged);
    };
  });
  return isOver;
}

function Faults({ list }: { list: GuestList }): JSX.Element {
  const words = listWords();
  const having = (cause: ListedPerson['fault']): ListedPerson[] => list.people.filter(({ fault }) => fault === cause);
  const named = (people: ListedPerson[]): string =>
    listedBriefly([...new Set(people.map(({ name }) => words.quoted(name)))]);
  const [bad, twice] = [having('bad-name'), having('twice')];
  function keepFirst(): void {
    const names = twice.map(({ name }) => nameKey(name));
    list.edit(
      twice.flatMap(({ key }, at) => (names.indexOf(names[at] ?? '') < at ? key : [])),
      { ticked: false },
    );
  }
  return (
    <>
      <p class="problem" role="alert">
        {bad.length > 0 && words.badName(named(bad), MAX_NAME_LENGTH)}
      </p>
      {twice.length > 0 && <Doubt text={words.twice(named(twice))} answers={[[words.keepFirst, keepFirst]]} />}
    </>
  );
}

interface Props {
  readonly list: GuestList;
  /** Goes in a ticked person's row, in the place of their group's name. */
  readonly control?: (person: ListedPerson) => ComponentChildren;
  /** For a caller that shows the names itself, with their `data-name`: who has a row besides those who need a look. */
  readonly only?: (person: ListedPerson) => boolean;
  /** They go between the questions and the people. */
  readonly children?: ComponentChildren;
}

function People({ list, control, only }: Props): JSX.Element {
  const words = listWords();
  return (
    <ul class="list-people" aria-label={words.found}>
      {list.people.map((person, at) => {
        const { key, name, typed, ticked, group, details, fault, isEdited } = person;
        if (only && !only(person) && !fault && !isEdited) return null;
        const added = ticked && control?.(person);
        const notes = [...(group && !added ? [group] : []), ...details];
        return (
          <li key={key} class={ticked ? undefined : 'left-out'} data-name={(ticked && !only && name) || undefined}>
            <input
              type="checkbox"
              aria-label={name || words.nameNumber(at + 1)}
              checked={ticked}
              onChange={({ currentTarget }) => list.edit([key], { ticked: currentTarget.checked })}
            />
            <input
              aria-label={words.nameNumber(at + 1)}
              aria-invalid={fault !== undefined}
              value={typed}
              spellcheck={false}
              onInput={({ currentTarget }) => list.edit([key], { typed: currentTarget.value, ticked: true })}
            />
            {added}
            {notes.length > 0 && <small class="hint">{notes.join(' · ')}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** The fields of a guest list. The caller puts them in its form, with the button that seats or invites. */
export function ListForm(props: Props): JSX.Element {
  const words = listWords();
  const { list, children } = props;
  const { files, box, unchecked } = list.draft;
  const sources = [box, ...files];
  const isOver = useDrop(list);
  return (
    <div class={isOver ? 'list-form dropping' : 'list-form'}>
      <label>
        {words.names}
        <textarea
          rows={files.length > 0 && !textOf(box) ? 1 : 3}
          value={textOf(box)}
          spellcheck={false}
          onInput={({ currentTarget }) => list.setText(currentTarget.value)}
        />
      </label>
      <div class="row drop-zone">
        <FileButton label={words.open} onPick={list.open} />
        <span class="hint grow">{list.isOpening ? words.opening : words.drop}</span>
      </div>
      {unchecked && <Doubt text={words.inherited} answers={[[words.confirm, list.setChecked]]} />}
      {sources.map((source) => (
        <SourceQuestions key={source.id} list={list} source={source} />
      ))}
      {!list.isAsking && <Faults list={list} />}
      {!list.isAsking && !list.isEmpty && !list.people.some(({ ticked }) => ticked) && (
        <p class="hint">{words.nobody}</p>
      )}
      {children}
      <People {...props} />
      {sources.map((source) => (
        <SourceNotes key={source.id} list={list} source={source} />
      ))}
      {list.draft.kept.length > 0 && (
        <button type="button" class="button quiet" onClick={list.clear}>
          {words.clear}
        </button>
      )}
    </div>
  );
}
