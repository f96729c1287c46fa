// Where the shared screen keeps its list and its teams, and how the draft of an earlier release becomes them.
import type { List } from '../../../lists/reading.ts';
import type { Split, TeamChoices } from '../../formats/teams/plan.ts';
import type { WaitingTeam } from '../../formats/teams/seat-teams.ts';
import { boxOf, type Draft, type Edit, emptyDraft, keyIn, readingOf, type Source } from '../../game/list/draft.ts';
import { recall, remember } from '../../platform/storage/remember.ts';

export const listKey = (code: string): string => `shared-list.${code}`;
export const teamsKey = (code: string): string => `shared-teams.${code}`;

export interface KeptTeams {
  readonly choices?: TeamChoices;
  readonly waiting?: readonly WaitingTeam[];
}

/** Its edits and moves go by place in the list, where titles and totals had a place too. */
interface OldChoices {
  readonly layout?: { readonly picked: readonly number[]; readonly onePerCell: boolean };
  readonly edits?: Readonly<Record<number, { readonly name?: string; readonly ticked?: boolean }>>;
  readonly teams?: Omit<TeamChoices, 'split'> & {
    readonly split?: Split | { readonly by: 'column'; readonly column: number };
  };
  readonly waiting?: readonly WaitingTeam[];
}

function listIn(box: Source): List | undefined {
  const reading = readingOf(box, 'team');
  return reading?.kind === 'list' ? reading : undefined;
}

function boxWith(text: string, { layout, teams }: OldChoices): Source {
  const answers = (listIn(boxOf(0, text))?.sheets ?? []).flatMap(({ key, layout: read }) => {
    if (!layout) return [];
    const names = layout.onePerCell ? layout.picked.map((column) => [column]) : [layout.picked];
    return [[key, { ...read, names, group: teams?.split?.by === 'column' ? teams.split.column : read.group }]];
  });
  return boxOf(0, text, Object.fromEntries(answers));
}

function migrated(text: string, old: OldChoices): [Draft, KeptTeams] {
  const { edits = {}, teams: { split, moves = {}, names } = {}, waiting } = old;
  const box = boxWith(text, old);
  const { order = [], asides = [], people = [], questions = [] } = listIn(box) ?? {};
  const placeOf = (place: string): string => order[Number(place)] ?? `lost:${place}`;
  const keyAt = (place: string): string => keyIn(box, placeOf(place));

  // What was ticked or typed where nobody is read today is a person too.
  const kept = Object.entries(edits).flatMap(([place, { name, ticked }]) => {
    const typed = name ?? asides.find(({ key }) => key === placeOf(place))?.text;
    const isRead = people.some(({ key }) => key === placeOf(place));
    return ticked && typed && !isRead ? { key: keyAt(place), name: typed, group: null, details: [] } : [];
  });
  const byPerson = Object.entries(edits).map(([place, { name, ticked }]): [string, Edit] => [
    keyAt(place),
    { typed: name, ticked },
  ]);
  const isLineByLine = questions.length === 0 && order.length === text.split('\n').filter((line) => line.trim()).length;
  const unchecked = !isLineByLine && Object.keys({ ...edits, ...moves }).length > 0;
  const choices: TeamChoices = {
    split: split?.by === 'column' ? { by: 'groups' } : split,
    moves: Object.fromEntries(Object.entries(moves).map(([place, team]) => [keyAt(place), team])),
    names,
  };
  return [
    { ...emptyDraft(), box, kept, edits: Object.fromEntries(byPerson), unchecked },
    { choices, waiting },
  ];
}

export function migrateDraft(code: string): void {
  const [textKey, choicesKey] = [`names.${code}`, `name-choices.${code}`];
  const text = recall(textKey);
  if (!text) return;
  const [draft, teams] = migrated(text, JSON.parse(recall(choicesKey) ?? '{}') as OldChoices);
  remember(listKey(code), JSON.stringify(draft));
  remember(teamsKey(code), JSON.stringify(teams));
  remember(textKey, '');
  remember(choicesKey, '');
}
