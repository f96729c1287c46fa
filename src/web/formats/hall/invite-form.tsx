import './invite-form.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_TABLES } from '../../../table/settings.ts';
import type { ListedPerson } from '../../game/list/draft.ts';
import { ListForm } from '../../game/list/list-form.tsx';
import { Doubt } from '../../game/list/questions.tsx';
import { type GuestList, useGuestList } from '../../game/list/use-guest-list.ts';
import { tableNameOf } from '../../game/ritual/format-words.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { guestWords, hallWords, listedBriefly, listWords } from '../../platform/language/words.ts';
import { useKept } from '../../platform/storage/use-kept.ts';
import { Choice, Switch } from '../../ui/fields.tsx';
import { type Fault, type Hall, numbersTo, type Plan, planOf, type Wishes } from './plan.ts';

function FaultNote({ fault, plan, list }: { fault: Fault; plan: Plan; list: GuestList }): JSX.Element {
  const words = guestWords();
  if (fault.cause === 'taken') {
    const names = listedBriefly(fault.people.map(({ name }) => listWords().quoted(name)));
    const keys = fault.people.map(({ key }) => key);
    return <Doubt text={words.taken(names)} answers={[[words.leaveOut, () => list.edit(keys, { ticked: false })]]} />;
  }
  return (
    <p class="problem" role="alert">
      {fault.cause === 'crowded'
        ? words.crowded(tableNameOf(plan, fault.table), fault.count, fault.most)
        : words.tooMany[fault.cause](fault.count, fault.most)}
    </p>
  );
}

function Tables({ plan }: { plan: Plan }): JSX.Element {
  return (
    <ul class="plan-tables" aria-label={guestWords().plan}>
      {numbersTo(plan.tables).map((number) => {
        const names = plan.guests.flatMap(({ name, table }) => (table === number ? isolated(name) : []));
        return (
          <li key={number}>
            <b>
              {hallWords().table(number)}
              {plan.tableNames[number] && ` · ${tableNameOf(plan, number)}`} ({names.length})
            </b>{' '}
            <span class="hint">{names.join(', ')}</span>
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  /** Empty on the home page, where the table has yet to be opened. */
  readonly code: string;
  readonly hall: Hall;
  /** Resolves with whether the hall has all of it. Until then, the whole list stays in the form. */
  readonly onSend: (plan: Plan) => Promise<boolean>;
  readonly onDone: () => void;
  /** Why it failed. */
  readonly children: ComponentChildren;
}

export function InviteForm({ code, hall, onSend, onDone, children }: Props): JSX.Element {
  const words = guestWords();
  const list = useGuestList(`guests.${code || 'new'}`, 'table');
  const [wishes, setWishes] = useKept<Wishes>(`plan.${code || 'new'}`, {}, (now) => Object.keys(now).length === 0);
  const wish = (change: Wishes): void => setWishes((now) => ({ ...now, ...change }));
  const [sending, setSending] = useState<Plan>();
  const people = useMemo(() => list.people.filter(({ ticked }) => ticked), [list.people]);
  const { freeSeats, guests, tableNames } = hall;
  const planned = useMemo(() => planOf(people, hall, wishes), [people, wishes, freeSeats, guests, tableNames]);
  const plan = sending ?? planned;
  const isShown = !list.isAsking && plan.guests.length > 0;
  const isReady = isShown && list.isSettled && plan.faults.length === 0 && !sending;
  const hasGroups = people.some(({ group }) => group);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!isReady) return;
    setSending(plan);
    const isSent = await onSend(plan);
    setSending(undefined);
    if (!isSent) return;
    list.remove(plan.guests.map(({ key }) => key));
    setWishes(() => ({}));
    onDone();
  }

  const tablePicker = ({ key, name }: ListedPerson): JSX.Element => (
    <select
      aria-label={words.tableOf(name)}
      value={plan.guests.find((guest) => guest.key === key)?.table}
      onChange={({ currentTarget }) => wish({ moves: { ...wishes.moves, [key]: Number(currentTarget.value) } })}
    >
      {numbersTo(Math.min(plan.tables + 1, MAX_TABLES)).map((table) => (
        <option key={table} value={table}>
          {tableNameOf(plan, table)}
        </option>
      ))}
    </select>
  );

  return (
    <form onSubmit={(event) => event.preventDefault()}>
      <ListForm list={list} control={isShown && plan.tables > 1 ? tablePicker : undefined}>
        {list.isEmpty && <p class="hint">{words.intro}</p>}
        {list.isSettled && plan.faults.map((fault, at) => <FaultNote key={at} {...{ fault, plan, list }} />)}
        {!list.isAsking && hasGroups && (
          <Switch
            label={words.ignoreGroups}
            on={wishes.ignoresGroups === true}
            onChange={(ignoresGroups) => wish({ ignoresGroups })}
          />
        )}
        {isShown && (!hasGroups || wishes.ignoresGroups) && (
          <Choice
            label={words.tables}
            value={plan.tables}
            among={numbersTo(MAX_TABLES).slice(plan.fewestTables - 1)}
            onPick={(tables) =>
              wish({
                tables,
                moves: Object.fromEntries(Object.entries(wishes.moves ?? {}).filter(([, to]) => to <= tables)),
              })
            }
          />
        )}
        <button type="button" class="button primary" aria-disabled={!isReady} onClick={submit}>
          {sending ? words.sending : words.invite(isShown ? plan.guests.length : 0)}
        </button>
        {children}
        {isShown && plan.tables > 1 && <p class="hint">{words.howToMove}</p>}
        {isShown && plan.tables > 1 && <Tables plan={plan} />}
      </ListForm>
    </form>
  );
}
