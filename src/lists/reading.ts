// What reading a guest list gives. Every cell ends in a person, a group, an aside or a question.

export type Cells = readonly (readonly string[])[];

/** A `class`, or a column that only repeats itself, says where people come from. `other` is a patrol, or a name such as « Aigles » that does not say what it names. */
export type GroupKind = 'table' | 'team' | 'class' | 'other';

export interface Group {
  /** The same whatever the case and the accents. */
  readonly key: string;
  readonly name: string;
  readonly kind: GroupKind;
}

export interface Person {
  /** From the name and its rank among namesakes, so other lines do not change it. */
  readonly key: string;
  readonly name: string;
  readonly group: Group | null;
  /** What else their line holds: other columns, a remark, an address. */
  readonly details: readonly string[];
}

export interface Aside {
  readonly key: string;
  readonly text: string;
  readonly reason: 'title' | 'heading' | 'group' | 'date' | 'total' | 'no-name' | 'not-a-player';
}

export interface Layout {
  /** For each person of a row, the columns that make their name. */
  readonly names: readonly (readonly number[])[];
  readonly group: number | null;
  readonly firstRow: 'headings' | 'groups' | 'people';
}

/** Rows under one header. An answer under its key replaces its layout, even if nothing was asked. */
export interface Sheet {
  readonly key: string;
  readonly columns: readonly { readonly first: string; readonly samples: readonly string[] }[];
  readonly layout: Layout;
}

export type Doubt =
  'sentence' | 'heading-word' | 'title' | 'group' | 'figure' | 'absent' | 'signature' | 'other-column' | 'garbled';

/** A list of names is those that the organiser tapped in the text. */
type PlayerAnswer = 'player' | 'group' | 'aside' | readonly string[];
export type PartsAnswer = 'one' | 'several' | 'first-only' | 'group-first' | 'group-last';
export type ColumnsDoubt = 'no-heading' | 'no-name-column' | 'more-names';

interface Asking<Kind, Value> {
  readonly kind: Kind;
  readonly key: string;
  /** How the list is read until there is an answer. */
  readonly guess: Value;
  readonly answer?: Value;
}

export type Question =
  | (Asking<'player', PlayerAnswer> & { readonly text: string; readonly cause: Doubt })
  | (Asking<'parts', PartsAnswer> & { readonly text: string; readonly parts: readonly string[] })
  | (Asking<'columns', Layout> & { readonly columns: Sheet['columns']; readonly cause: ColumnsDoubt })
  | (Asking<'blocks', 'groups' | 'players'> & { readonly firstLines: readonly string[] })
  | (Asking<'blank-group', 'above' | 'none'> & { readonly text: string; readonly above: string });

/** By the question's key. */
export type Answers = Readonly<Record<string, Question['guess']>>;

export interface List {
  readonly kind: 'list';
  readonly people: readonly Person[];
  readonly asides: readonly Aside[];
  /** The keys of the people and of the asides, as they come in the list. */
  readonly order: readonly string[];
  readonly sheets: readonly Sheet[];
  /** Those that have no answer yet. Nobody is seated while there is one. */
  readonly questions: readonly Question[];
  readonly answered: readonly Question[];
}

interface Word {
  readonly index: number;
  readonly text: string;
  /** The spaces, punctuation and line ends that follow it. */
  readonly after: string;
}

export interface Message {
  readonly kind: 'message';
  readonly before: string;
  readonly words: readonly Word[];
}

export interface TooLong {
  readonly kind: 'too-long';
  readonly unit: 'lines' | 'columns' | 'characters' | 'names';
  readonly limit: number;
}

export type Reading = List | Message | TooLong;
