import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { randomHex } from '../../../client/backend.ts';
import type { HostSeat } from '../../../protocol/views/host-views.ts';
import type { Command } from '../../../table/commands.ts';
import { formatOf } from '../../../table/format.ts';
import { playerOf } from '../../../table/queries.ts';
import { leaverNamed } from '../../../table/seating/name-owners.ts';
import { RANGES } from '../../../table/settings.ts';
import { NameForm } from '../../game/croupier/name-fields.tsx';
import { Ticket } from '../../game/croupier/ticket.tsx';
import type { DeskProps, HostSlots } from '../../game/slots.ts';
import { deskWords, formatChips, ticketWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { keepSharedSeat } from '../../platform/storage/tokens.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';

interface ChipsFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial: number;
  readonly onSubmit: (chips: number) => void;
}

function ChipsForm({ label, action, initial, onSubmit }: ChipsFormProps): JSX.Element {
  function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSubmit(Number(new FormData(event.currentTarget).get('chips')));
  }
  return (
    <form class="row inline-form" onSubmit={submit}>
      <label class="grow">
        {label}
        <input name="chips" type="number" required min={RANGES.chips[0]} max={RANGES.chips[1]} defaultValue={initial} />
      </label>
      <button type="submit" class="button">
        {action}
      </button>
    </form>
  );
}

interface HandOverDialogProps extends DeskProps {
  readonly player: HostSeat;
  readonly hint?: string;
  readonly onClose: () => void;
}

function HandOverDialog({ player, hint, ...props }: HandOverDialogProps): JSX.Element {
  const words = ticketWords();
  return (
    <Dialog title={words.handOverTo(player.name)} onClose={props.onClose}>
      <Ticket {...props} member={player.id} hint={hint ?? words.handOverHint} doneMessage={words.handedOver} />
    </Dialog>
  );
}

interface Props extends DeskProps {
  readonly player: HostSeat;
  readonly onClose: () => void;
  readonly slots: HostSlots;
}

export function SeatDialog(props: Props): JSX.Element {
  const { backend, view, player, send, refusal, onClose } = props;
  const words = deskWords();
  const [step, setStep] = useState<'remove' | 'hand-over'>();
  const { SeatActions } = props.slots;
  const playing = view.phase !== 'finished';

  async function thenClose(command: Command): Promise<void> {
    if (await send(command)) onClose();
  }

  if (step === 'hand-over') return <HandOverDialog {...props} />;
  if (step === 'remove') {
    return (
      <Confirm
        question={words.removeQuestion(player.name)}
        detail={words.removeDetail}
        action={words.remove}
        onConfirm={() => send({ type: 'remove', player: player.id })}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={player.name} onClose={onClose}>
      {playing && SeatActions && <SeatActions {...props} onDone={onClose} />}
      <NameForm
        initial={player.name}
        action={words.rename}
        onSubmit={(name) => thenClose({ type: 'rename', player: player.id, name })}
      />
      <Problem problem={refusal} />
      {playing && (
        <>
          <ChipsForm
            label={words.advanceAmount}
            action={words.advance}
            initial={view.settings.chips}
            onSubmit={(chips) => thenClose({ type: 'advance', player: player.id, chips })}
          />
          {player.advanced > 0 && (
            <ChipsForm
              label={words.takeBackAmount(formatChips(player.advanced))}
              action={words.takeBack}
              initial={view.repayable[player.id] || player.advanced}
              onSubmit={(chips) => thenClose({ type: 'take-back', player: player.id, chips })}
            />
          )}
          <p class="hint">{words.advanceHint}</p>
        </>
      )}
      {!backend.inPage && !player.bot && (
        <button type="button" class="button quiet" onClick={() => setStep('hand-over')}>
          {words.handOver}
        </button>
      )}
      {playing && !formatOf(view).ownChips && (
        <button type="button" class="button quiet" onClick={() => setStep('remove')}>
          {words.remove}
        </button>
      )}
    </Dialog>
  );
}

/** The seat is played on this device's shared screen, until a phone takes it. `guest` is a name from the list. */
export function NewSeatDialog(
  props: DeskProps & { slots: HostSlots; guest?: string; onClose: () => void },
): JSX.Element {
  const {
    backend,
    view,
    token,
    slots: { Arrivals },
    onClose,
  } = props;
  const words = deskWords();
  const request = useRequest();
  const [secret] = useState(() => randomHex(16));
  const [seated, setSeated] = useState<string | null>(null);

  const [typed, setTyped] = useState('');
  const leaver = leaverNamed(view.leavers, typed);

  const offerPhone = (id: string): void => (backend.inPage ? onClose() : setSeated(id));

  function seat(name: string, fresh?: boolean): void {
    void request.run(
      () => backend.join(view.code, { name, secret, fresh }, token),
      (taken) => {
        keepSharedSeat(view.code, taken.token);
        offerPhone(taken.playerId);
      },
    );
  }

  const player = playerOf(view, seated);
  if (player) return <HandOverDialog {...props} player={player} hint={words.seated} />;
  if (Arrivals) {
    return (
      <Dialog title={words.seatPlayer} onClose={onClose}>
        <Arrivals {...props} onSeated={offerPhone} />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.seatPlayer} onClose={onClose}>
      <NameForm initial={props.guest} action={words.seat} onSubmit={seat} onInput={setTyped} />
      {leaver && (
        <>
          <p>{words.hasPlayed(leaver.name)}</p>
          <button type="button" class="button primary" onClick={() => seat(typed)}>
            {words.seatAgain(formatChips(leaver.chips), formatChips(leaver.advanced))}
          </button>
          <button type="button" class="button quiet" onClick={() => seat(typed, true)}>
            {words.freshStart(view.settings.chips)}
          </button>
        </>
      )}
      <Problem problem={request.problem} />
    </Dialog>
  );
}
