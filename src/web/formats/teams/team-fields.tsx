// The fields that make teams of a guest list.
import './teams.css';
import type { JSX } from 'preact';
import { MAX_NAME_LENGTH } from '../../../table/seating/names.ts';
import { MAX_MEMBERS } from '../../../table/settings.ts';
import type { ListedPerson } from '../../game/list/draft.ts';
import { listedBriefly, listWords, sharedWords } from '../../platform/language/words.ts';
import { Choice } from '../../ui/fields.tsx';
import type { Fault, Plan, Split, TeamChoices } from './plan.ts';
import type { WaitingTeam } from './seat-teams.ts';

export interface TeamDraft {
  readonly plan: Plan | undefined;
  readonly faults: readonly Fault[];
  /** Teams whose seating has begun. */
  readonly waiting: readonly WaitingTeam[];
  choose(change: (choices: TeamChoices) => TeamChoices): void;
}

interface Props {
  readonly draft: TeamDraft;
  readonly plan: Plan;
}

function sentenceFor({ cause, about }: Fault, { free }: Plan): string {
  const words = sharedWords().teams;
  if (cause === 'count') return words.count(about.length, free);
  const names = listedBriefly([...new Set(about.map(({ name }) => listWords().quoted(name)))]);
  return words.faults[cause](names, cause === 'crowded' ? MAX_MEMBERS : MAX_NAME_LENGTH);
}

/** How the list becomes teams, and what stands in the way. */
export function SplitField({ draft, plan }: Props): JSX.Element {
  const words = sharedWords().teams;
  const { people, splits, free, groups } = plan;
  const idOf = (split: Split): string => Object.values(split).join(' ');
  const splitOf = (id: string): Split => splits.find((split) => idOf(split) === id) ?? plan.split;
  const isLong = splits.some(({ by }) => by === 'deal');

  function nameOf(split: Split): string {
    if (split.by !== 'deal') return split.by === 'groups' ? words.byGroups(groups) : words[split.by];
    const size = people.length / split.count;
    return words.dealt(split.count, [...new Set([Math.floor(size), Math.ceil(size)])]);
  }

  return (
    <>
      <Choice
        label={isLong ? words.tooMany(people.length, free) : words.how}
        value={idOf(plan.split)}
        among={splits.map(idOf)}
        nameOf={(id) => nameOf(splitOf(id))}
        onPick={(id) => draft.choose(({ names }) => ({ names, split: splitOf(id) }))}
      />
      {plan.split.by === 'deal' && groups > 0 && <p class="hint">{words.unusedGroups(groups)}</p>}
      <div class="problem" role="alert">
        {draft.faults.map((fault) => (
          <p key={fault.cause}>{sentenceFor(fault, plan)}</p>
        ))}
      </div>
    </>
  );
}

/** Moves one person of the list to another team. */
export function TeamPicker({ draft, plan: { offered }, person }: Props & { person: ListedPerson }): JSX.Element {
  const words = sharedWords().teams;
  const team = offered.find(({ members }) => members.includes(person));
  const move = (to: string): void => draft.choose((now) => ({ ...now, moves: { ...now.moves, [person.key]: to } }));
  return (
    <select
      aria-label={words.teamOf(person.name)}
      aria-invalid={!team}
      value={team?.key ?? ''}
      onChange={({ currentTarget }) => move(currentTarget.value)}
    >
      {!team && <option value="">{words.pickOne}</option>}
      {offered.map(({ key, name }) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Members({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <ul>
      {names.map((name, index) => (
        <li key={index} data-name={name}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** The teams that are about to be seated. Once that has begun, they no longer change. */
export function TeamsPreview({ draft }: { draft: TeamDraft }): JSX.Element {
  const words = sharedWords().teams;
  const misnamed = draft.faults.flatMap(({ cause, about }) => (cause.startsWith('team-') ? about : []));
  const rename = (team: string, name: string): void =>
    draft.choose((now) => ({ ...now, names: { ...now.names, [team]: name } }));
  return (
    <ul class="teams" aria-label={words.preview}>
      {draft.plan?.teams.map((team, index) => (
        <li key={team.key}>
          <input
            aria-label={words.nameNumber(index + 1)}
            aria-invalid={misnamed.includes(team)}
            value={team.name}
            spellcheck={false}
            onInput={({ currentTarget }) => rename(team.key, currentTarget.value)}
          />
          <Members names={team.members.map(({ name }) => name)} />
        </li>
      ))}
      {draft.waiting.map(({ name, members }) => (
        <li key={name}>
          <b>{name}</b>
          <Members names={members} />
        </li>
      ))}
    </ul>
  );
}
