// A guest list as it is kept: where its people come from, and what the organiser did to each.
import type { OpenedFile } from '../../../lists/files.ts';
import { readList } from '../../../lists/read.ts';
import type { Answers, GroupKind, Person, Reading } from '../../../lists/reading.ts';
import { cached } from '../../../lists/vocabulary.ts';
import { cleanName, nameKey } from '../../../table/seating/names.ts';

export type Wanted = 'table' | 'team';

/** The box, or a file. Each is read by itself, so that one never changes how another is read. */
export interface Source {
  readonly id: number;
  /** A file's name. The box has none. */
  readonly file?: string;
  readonly content: OpenedFile;
  /** The sheet or the spelling that was picked. */
  readonly choice?: number;
  readonly answers: Answers;
}

export interface Edit {
  readonly typed?: string;
  readonly ticked?: boolean;
}

export interface Draft {
  /** Those who no longer depend on a source: tapped in a message, or left over when others were seated. */
  readonly kept: readonly Person[];
  readonly files: readonly Source[];
  readonly box: Source;
  /** By a person's key. */
  readonly edits: Readonly<Record<string, Edit>>;
  /** No id is used twice, so that nobody inherits what was done to somebody else. */
  readonly lastId: number;
  /** Its edits come from an earlier release, and may have slipped. */
  readonly unchecked?: boolean;
}

export interface ListedPerson {
  readonly key: string;
  readonly name: string;
  /** The name as it stands in its field. */
  readonly typed: string;
  readonly ticked: boolean;
  readonly group: string | null;
  /** The same whatever the case and the accents. */
  readonly groupKey: string | null;
  readonly groupKind: GroupKind | null;
  readonly details: readonly string[];
  readonly isEdited: boolean;
  readonly fault?: 'bad-name' | 'twice';
}

export const boxOf = (id: number, text = '', answers: Answers = {}): Source => ({
  id,
  content: { kind: 'text', text },
  answers,
});
export const emptyDraft = (id = 0): Draft => ({ kept: [], files: [], box: boxOf(id), edits: {}, lastId: id });
export const textOf = ({ content }: Source): string => (content.kind === 'text' ? content.text : '');
export const keyIn = ({ id }: Source, key: string): string => `${id}:${key}`;

const readings = new WeakMap<Source, Reading>();

/** Nothing for a file that has a problem, or that waits for a choice. */
export function readingOf(source: Source, wanted: Wanted): Reading | undefined {
  const { content, choice = -1, answers } = source;
  if (content.kind === 'problem') return undefined;
  const picked =
    content.kind === 'text'
      ? content.text
      : content.kind === 'sheets'
        ? content.sheets[choice]?.cells
        : content.choices[choice]?.text;
  if (picked !== undefined && !readings.has(source)) readings.set(source, readList(picked, answers, wanted));
  return readings.get(source);
}

/** Before the organiser's edits. */
function peopleRead({ kept, files, box }: Draft, wanted: Wanted): Person[] {
  const read = [...files, box].flatMap((source) => {
    const reading = readingOf(source, wanted);
    return reading?.kind === 'list' ? reading.people.map((each) => ({ ...each, key: keyIn(source, each.key) })) : [];
  });
  return [...kept, ...read];
}

export function peopleOf(draft: Draft, wanted: Wanted): ListedPerson[] {
  const groups = new Map<string, string>();
  const people = peopleRead(draft, wanted).map(({ key, name, group, details }) => {
    const { typed = name, ticked = true } = draft.edits[key] ?? {};
    if (group && !groups.has(group.key)) groups.set(group.key, group.name);
    return {
      ...{ key, typed, ticked, details },
      name: cleanName(typed) ?? typed.trim(),
      group: group && (groups.get(group.key) ?? group.name),
      groupKey: group?.key ?? null,
      groupKind: group?.kind ?? null,
      isEdited: key in draft.edits,
    };
  });
  const countOf = nameCounter(people.flatMap(({ name, ticked }) => (ticked ? name : [])));
  return people.map((person) => {
    if (!person.ticked) return person;
    if (cleanName(person.name) === null) return { ...person, fault: 'bad-name' };
    return countOf(person.name) > 1 ? { ...person, fault: 'twice' } : person;
  });
}

const keyOfName = cached(nameKey);

/** Tells how many times a name is among these. */
export function nameCounter(names: readonly string[]): (name: string) => number {
  const counts = new Map<string, number>();
  for (const key of names.map(keyOfName)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (name) => counts.get(keyOfName(name)) ?? 0;
}

export function isAnswered(source: Source, wanted: Wanted): boolean {
  const reading = readingOf(source, wanted);
  return reading?.kind === 'list' && reading.questions.length === 0;
}

/** An answer such as "these pairs are two people" holds for one list, and not for the next that is pasted over it. */
export function withText(draft: Draft, text: string): Draft {
  const { box } = draft;
  const goesOn = textOf(box)
    .split('\n', 20)
    .some((line) => line.trim() && text.includes(line));
  return { ...draft, box: boxOf(box.id, text, goesOn ? box.answers : {}) };
}

export function withFile(draft: Draft, file: string, content: OpenedFile): Draft {
  const visible = content.kind === 'sheets' ? content.sheets.filter(({ hidden }) => !hidden) : [];
  const files = draft.files.filter((other) => other.content.kind !== 'problem');
  // A workbook may be opened again for another of its sheets.
  const isOpen = visible.length < 2 && files.some((other) => JSON.stringify(other.content) === JSON.stringify(content));
  const id = draft.lastId + 1;
  const source = { id, file, content, answers: {}, choice: visible.length === 1 ? 0 : undefined };
  return { ...draft, files: isOpen ? files : [...files, source], lastId: id };
}

export function withoutSource(draft: Draft, { id }: Source): Draft {
  const lastId = draft.lastId + 1;
  const files = draft.files.filter((file) => file.id !== id);
  return { ...draft, files, box: draft.box.id === id ? boxOf(lastId) : draft.box, lastId };
}

/** The others keep their keys and their edits. Once nobody who is ticked is left, nobody is. */
export function withoutPeople(draft: Draft, keys: readonly string[], wanted: Wanted): Draft {
  if (!peopleRead(draft, wanted).some(({ key }) => keys.includes(key))) return draft;
  const answered = [...draft.files, draft.box].filter((source) => isAnswered(source, wanted));
  const open = answered.reduce(withoutSource, draft);
  const waiting = new Set(peopleRead({ ...open, kept: [] }, wanted).map(({ key }) => key));
  const kept = peopleRead(draft, wanted).filter(({ key }) => !keys.includes(key) && !waiting.has(key));
  const isDone = waiting.size === 0 && kept.every(({ key }) => draft.edits[key]?.ticked === false);
  return isDone ? { ...open, kept: [], edits: {} } : { ...open, kept };
}
