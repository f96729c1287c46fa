import './teams.css';
import type { JSX } from 'preact';
import type { Seat } from '../../../../protocol/views/game-view.ts';
import { listed, sharedWords } from '../../../platform/language/words.ts';
import { Choice } from '../../../ui/fields.tsx';
import type { NameDraft } from '../use-name-draft.ts';
import type { Fault } from './faults.ts';
import type { Plan } from './plan.ts';
import { type Split, teamsInColumn } from './splits.ts';

/** A message names this many people, and counts the rest. */
const NAMED = 5;

interface Props {
  readonly draft: NameDraft;
  readonly plan: Plan;
}

function sentenceFor({ cause, about, limit }: Fault, { bounds }: Plan): string {
  const words = sharedWords().teams;
  if (cause === 'count') return words.count(about.length, bounds.least, bounds.most);
  const names = [...new Set(about.map(({ name }) => words.quoted(name)))];
  const rest = names.length > NAMED ? [words.others(names.length - NAMED)] : [];
  return words.faults[cause]([...names.slice(0, NAMED), ...rest], limit);
}

/** How the list becomes teams, and what stands in the way. */
export function SplitField({ draft, plan }: Props): JSX.Element {
  const words = sharedWords().teams;
  const { people, bounds, columns, unused } = plan;
  const title = (column: number): string => draft.columns[column] ?? '';
  const counts = [...Array(bounds.most + 1).keys()].slice(bounds.least);
  const splits: Split[] = [
    ...counts.map((count) => ({ by: 'deal', count }) as const),
    ...columns.map((column) => ({ by: 'column', column }) as const),
    { by: 'none' },
  ];
  const idOf = (split: Split): string => Object.values(split).join(' ');
  const splitOf = (id: string): Split => splits.find((split) => idOf(split) === id) ?? plan.split;

  function nameOf(split: Split): string {
    if (split.by !== 'deal') return split.by === 'none' ? words.none : words.byColumn(title(split.column));
    const size = people.length / split.count;
    return words.dealt(split.count, [...new Set([Math.floor(size), Math.ceil(size)])]);
  }

  return (
    <>
      <Choice
        label={words.how(people.length, bounds.most)}
        value={idOf(plan.split)}
        among={splits.map(idOf)}
        nameOf={(id) => nameOf(splitOf(id))}
        onPick={(id) => draft.setSplit(splitOf(id))}
      />
      {unused !== undefined && <p class="hint">{words.unusedColumn(title(unused), teamsInColumn(people, unused))}</p>}
      <div class="problem" role="alert">
        {draft.faults.map((fault) => (
          <p key={fault.cause}>{sentenceFor(fault, plan)}</p>
        ))}
      </div>
    </>
  );
}

/** Moves one person of the list to another team. */
export function TeamPicker({ draft, plan: { teams }, index }: Props & { index: number }): JSX.Element {
  const words = sharedWords().teams;
  const team = teams.find(({ members }) => members.some((member) => member.index === index));
  return (
    <select
      aria-label={words.teamOf(draft.candidates[index]?.name ?? '')}
      aria-invalid={!team}
      value={team?.key ?? ''}
      onChange={({ currentTarget }) => draft.move(index, currentTarget.value)}
    >
      {!team && <option value="">{words.pickOne}</option>}
      {teams.map(({ key, name }) => (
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
export function TeamsPreview({ draft }: { draft: NameDraft }): JSX.Element {
  const words = sharedWords().teams;
  const misnamed = draft.faults.flatMap(({ cause, about }) => (cause.startsWith('team-') ? about : []));
  return (
    <ul class="teams" aria-label={words.preview}>
      {draft.plan?.teams.map((team, index) => (
        <li key={team.key}>
          <input
            aria-label={words.nameNumber(index + 1)}
            aria-invalid={misnamed.includes(team)}
            value={team.name}
            spellcheck={false}
            onInput={({ currentTarget }) => draft.renameTeam(team.key, currentTarget.value)}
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

/** So that everybody finds their team. */
export function SeatedTeams({ players }: { players: readonly Seat[] }): JSX.Element | null {
  const teams = players.filter(({ members }) => members);
  if (teams.length === 0) return null;
  return (
    <ul class="seated-teams" aria-label={sharedWords().teams.seated}>
      {teams.map(({ id, name, members = [] }) => (
        <li key={id}>
          <b>{name}</b> {listed(members)}
        </li>
      ))}
    </ul>
  );
}
