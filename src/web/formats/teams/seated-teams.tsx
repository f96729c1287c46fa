// The teams at the table, whose members come and go.
import './teams.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../protocol/views/game-view.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../table/seating/names.ts';
import { nameCounter } from '../../game/list/draft.ts';
import { listed, listWords, sharedWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Choice } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';

interface Props {
  readonly players: readonly Seat[];
  /** The croupier's. Without it, the teams are only shown. */
  readonly send?: Send;
  /** For a screen that has no guest list to take a latecomer's name. */
  readonly takesNames?: boolean;
}

function Latecomer({ teams, send }: { teams: readonly Seat[]; send: Send }): JSX.Element {
  const words = sharedWords().teams;
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<string>();
  const [smallest] = [...teams].sort((a, b) => (a.members?.length ?? 0) - (b.members?.length ?? 0));
  const { id: player = '', members = [] } = teams.find(({ id }) => id === picked) ?? smallest ?? {};
  const name = cleanName(typed);
  const isSeated = nameCounter(teams.flatMap((team) => team.members ?? []))(typed) > 0;
  const quoted = listWords().quoted(typed.trim());

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (!name || !(await send({ type: 'team', player, members: [...members, name] }))) return;
    setTyped('');
    setPicked(undefined);
  }

  return (
    <form class="row inline-form" onSubmit={add}>
      <label class="grow">
        {words.latecomer}
        <input value={typed} spellcheck={false} onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
      </label>
      <Choice
        label={words.team}
        value={player}
        among={teams.map(({ id }) => id)}
        nameOf={(id) => teams.find((team) => team.id === id)?.name ?? ''}
        onPick={setPicked}
      />
      <button type="submit" class="button" disabled={!name || isSeated}>
        {words.add}
      </button>
      <p class="problem" role="alert">
        {isSeated ? words.faults.seated(quoted) : typed.trim() && !name && listWords().badName(quoted, MAX_NAME_LENGTH)}
      </p>
    </form>
  );
}

export function SeatedTeams({ players, send, takesNames }: Props): JSX.Element | null {
  const words = sharedWords().teams;
  const [isEditing, setEditing] = useState(false);
  const teams = players.filter(({ members }) => members);
  if (teams.length === 0) return null;

  // A team keeps its last member: it is then the seat that leaves.
  const leavers = (player: string, members: readonly string[]): JSX.Element[] =>
    members.map((name) => (
      <button
        key={name}
        type="button"
        class="button quiet"
        aria-label={sharedWords().remove(name)}
        disabled={members.length === 1}
        onClick={() => send?.({ type: 'team', player, members: members.filter((other) => other !== name) })}
      >
        <bdi>{name}</bdi>
        <Icon name="cross" />
      </button>
    ));

  return (
    <>
      {send && takesNames && <Latecomer teams={teams} send={send} />}
      <ul class="seated-teams" aria-label={words.seated}>
        {teams.map(({ id, name, members = [] }) => (
          <li key={id} class={isEditing ? 'row' : undefined}>
            <b>{name}</b> {isEditing ? leavers(id, members) : listed(members)}
          </li>
        ))}
      </ul>
      {send && (
        <button type="button" class="button quiet" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
          {isEditing ? words.doneLeaving : words.leaving}
        </button>
      )}
    </>
  );
}
