import '../../ui/standings.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatOf } from '../../../table/format.ts';
import type { Guest } from '../../../table/state.ts';
import { commandsFor, numbersTo, type Plan } from '../../formats/hall/plan.ts';
import { withName } from '../../game/croupier/name-fields.tsx';
import { tableNameOf } from '../../game/ritual/format-words.ts';
import type { DeskProps, HostSlots } from '../../game/slots.ts';
import { deskWords, guestWords } from '../../platform/language/words.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Problem, Switch } from '../../ui/fields.tsx';
import { Fit } from '../../ui/fit.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { NewSeatDialog } from './seat-dialog.tsx';

const InviteForm = lazy(async () => (await import('../../formats/hall/invite-form.tsx')).InviteForm);

/** With more, each table is folded. */
const SHOWN = 12;

interface AwaitedProps extends Pick<DeskProps, 'view'> {
  readonly onSeat: (name: string) => void;
  readonly onFree: (name: string) => void;
}

/** Those who have not come, by table. */
function Awaited({ view, onSeat, onFree }: AwaitedProps): JSX.Element {
  const words = guestWords();
  const [sought, setSought] = useState('');
  const found = withName(view.guests, sought);
  const rows = (guests: readonly Guest[]): JSX.Element => (
    <ul class="standings">
      {guests.map(({ name }) => (
        <li key={name}>
          <Fit text={name} />
          {view.phase !== 'finished' && (
            <button type="button" class="button quiet" aria-label={words.seatNamed(name)} onClick={() => onSeat(name)}>
              {deskWords().seat}
            </button>
          )}
          <IconButton name="cross" label={words.freeNamed(name)} onClick={() => onFree(name)} />
        </li>
      ))}
    </ul>
  );

  function tableRows(number: number): JSX.Element | false {
    const guests = found.filter(({ table }) => table === number);
    return (
      guests.length > 0 && (
        <details key={number} open={found.length <= SHOWN}>
          <summary>
            {tableNameOf(view, number)} ({guests.length})
          </summary>
          {rows(guests)}
        </details>
      )
    );
  }

  return (
    <>
      <p>{words.awaited(view.guests.length)}</p>
      {(view.guests.length > SHOWN || sought !== '') && (
        <label>
          {words.search}
          <input type="search" value={sought} onInput={({ currentTarget }) => setSought(currentTarget.value)} />
        </label>
      )}
      {found.length === 0 && <p class="hint">{words.notAwaited}</p>}
      {formatOf(view).hasTables ? <div>{numbersTo(view.settings.tables).map(tableRows)}</div> : rows(found)}
    </>
  );
}

export function GuestsCard(desk: DeskProps & { slots: HostSlots }): JSX.Element | null {
  const { backend, view, send, refusal } = desk;
  const words = guestWords();
  const [inviting, setInviting] = useState(false);
  const [seating, setSeating] = useState<string>();
  /** With no name, every seat. */
  const [freeing, setFreeing] = useState<{ name?: string }>();
  const count = view.guests.length;
  const isOver = view.phase === 'finished';
  if (backend.inPage || formatOf(view).seatedBy !== 'anybody' || (isOver && count === 0)) return null;

  async function invite(plan: Plan): Promise<boolean> {
    for (const command of commandsFor(plan, view)) if (!(await send(command))) return false;
    return true;
  }

  return (
    <section class="card guests-card">
      <h2>{words.title}</h2>
      {count > 0 && (
        <>
          <Awaited view={view} onSeat={setSeating} onFree={(name) => setFreeing({ name })} />
          <Switch label={words.onlyList} on={view.locked} onChange={(locked) => send({ type: 'configure', locked })} />
        </>
      )}
      <div class="row table-actions">
        {!isOver && (
          <button type="button" class="button quiet" onClick={() => setInviting(true)}>
            {count > 0 ? words.add : words.load}
          </button>
        )}
        {count > 0 && (
          <>
            <a class="button quiet" href={`/print?sheets=plan,door,places&code=${view.code}`} target="print">
              {words.print}
            </a>
            <button type="button" class="button quiet" onClick={() => setFreeing({})}>
              {words.freeAll}
            </button>
          </>
        )}
      </div>
      {inviting && (
        <Dialog title={words.title} onClose={() => setInviting(false)}>
          <InviteForm code={view.code} hall={view} onSend={invite} onDone={() => setInviting(false)}>
            <Problem problem={refusal} />
          </InviteForm>
        </Dialog>
      )}
      {seating && <NewSeatDialog {...desk} guest={seating} onClose={() => setSeating(undefined)} />}
      {freeing && (
        <Confirm
          question={freeing.name ? words.freeNamed(freeing.name) : words.freeQuestion(count)}
          detail={words.freeDetail}
          action={words.free}
          onConfirm={() => send({ type: 'uninvite', names: freeing.name ? [freeing.name] : undefined })}
          onClose={() => setFreeing(undefined)}
        />
      )}
    </section>
  );
}
