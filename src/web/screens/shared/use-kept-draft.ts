// A visit to the desk, or a reload, must not empty the box of names, nor undo what was done to them.

import { useRef } from 'preact/hooks';
import { useRedraw } from '../../platform/hooks.ts';
import type { Problem } from '../../platform/language/refusals.ts';
import { recall, remember } from '../../platform/storage/remember.ts';
import type { Layout } from './names/layout.ts';
import type { Candidate } from './names/name-list.ts';
import type { TeamChoices } from './teams/plan.ts';
import type { WaitingTeam } from './teams/seat-teams.ts';

export interface Refused {
  readonly name: string;
  readonly problem: Problem;
}

interface Draft {
  readonly text: string;
  readonly layout?: Layout;
  /** What the organiser ticked or typed, by place in the list. */
  readonly edits?: Readonly<Record<number, Partial<Candidate>>>;
  readonly teams?: TeamChoices;
  readonly waiting?: readonly WaitingTeam[];
  /** Why the names that are still in the box got no seat. */
  readonly refused?: readonly Refused[];
  readonly stopped?: boolean;
}

/** A change is stored at once, so that a team's secret is safe before its seat is asked for. */
export function useKeptDraft(code: string): [Draft, (change: (draft: Draft) => Draft) => void] {
  const [textKey, choicesKey] = [`names.${code}`, `name-choices.${code}`];
  const redraw = useRedraw();
  const kept = useRef<Draft>();
  kept.current ??= { ...(JSON.parse(recall(choicesKey) ?? '{}') as Partial<Draft>), text: recall(textKey) ?? '' };
  const draft = kept.current;
  return [
    draft,
    (change) => {
      kept.current = change(kept.current ?? draft);
      const { text, layout, edits, teams, waiting } = kept.current;
      remember(textKey, text);
      remember(choicesKey, text && JSON.stringify({ layout, edits, teams, waiting }));
      redraw();
    },
  ];
}
