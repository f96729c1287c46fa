import { useMemo, useState } from 'preact/hooks';
import type { OpenedFile } from '../../../lists/files.ts';
import { useKept } from '../../platform/storage/use-kept.ts';
import {
  type Draft,
  type Edit,
  emptyDraft,
  isAnswered,
  keyIn,
  type ListedPerson,
  peopleOf,
  type Source,
  textOf,
  type Wanted,
  withFile,
  withoutPeople,
  withoutSource,
  withText,
} from './draft.ts';

/** The people whom an organiser is about to seat or invite. */
export interface GuestList {
  readonly people: readonly ListedPerson[];
  /** Nothing is left to answer or to mend. Until then nobody may be seated. */
  readonly isSettled: boolean;
  /** A question, a message or a file's problem is open, so `people` is only a guess. */
  readonly isAsking: boolean;
  readonly isEmpty: boolean;
  /** For those who have been seated or invited. The others keep their keys. */
  remove(keys: readonly string[]): void;
  clear(): void;

  // The rest is for the form.
  readonly draft: Draft;
  readonly wanted: Wanted;
  readonly isOpening: boolean;
  setText(text: string): void;
  open(file: File): Promise<void>;
  update(source: Source, change: Partial<Source>): void;
  /** Those who were `tapped` in its message stay. */
  close(source: Source, tapped?: readonly string[]): void;
  edit(keys: readonly string[], edit: Edit): void;
  setChecked(): void;
}

const isEmpty = ({ kept, files, box }: Draft): boolean => kept.length + files.length === 0 && !textOf(box).trim();

function contentOf(file: File): Promise<OpenedFile> {
  return import('../../../lists/files.ts').then(
    ({ openFile }) => openFile(file, file.name),
    () => ({ kind: 'problem', cause: 'no-reader' }),
  );
}

/** A key that ends in a table's `.CODE` is forgotten with that table. */
export function useGuestList(storageKey: string, wanted: Wanted): GuestList {
  const [draft, change] = useKept(storageKey, emptyDraft(), (now) => isEmpty(now) && !textOf(now.box));
  const [opening, setOpening] = useState(0);
  const people = useMemo(() => peopleOf(draft, wanted), [draft, wanted]);
  const isAsking =
    opening > 0 ||
    draft.unchecked === true ||
    ![...draft.files, draft.box].every((source) => isAnswered(source, wanted));

  return {
    ...{ people, isAsking, draft, wanted },
    isSettled: !isAsking && people.every(({ fault }) => !fault),
    isEmpty: isEmpty(draft),
    isOpening: opening > 0,
    remove: (keys) => change((now) => withoutPeople(now, keys, wanted)),
    clear: () => change(({ lastId }) => emptyDraft(lastId + 1)),
    setText: (text) => change((now) => withText(now, text)),
    async open(file) {
      setOpening((count) => count + 1);
      const content = await contentOf(file);
      change((now) => withFile(now, file.name, content));
      setOpening((count) => count - 1);
    },
    update({ id }, changed) {
      const updated = (source: Source): Source => (source.id === id ? { ...source, ...changed } : source);
      change((now) => ({ ...now, files: now.files.map(updated), box: updated(now.box) }));
    },
    close(source, tapped = []) {
      const added = tapped.map((name, at) => ({ key: keyIn(source, `${at}`), name, group: null, details: [] }));
      change((now) => ({ ...withoutSource(now, source), kept: [...now.kept, ...added] }));
    },
    edit: (keys, edit) =>
      change((now) => ({
        ...now,
        edits: { ...now.edits, ...Object.fromEntries(keys.map((key) => [key, { ...now.edits[key], ...edit }])) },
      })),
    setChecked: () => change((now) => ({ ...now, unchecked: false })),
  };
}
