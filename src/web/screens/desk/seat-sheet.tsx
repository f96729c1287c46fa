import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RANGES } from '../../../table/settings.ts';
import type { Player } from '../../../table/state.ts';
import { deskWords } from '../../i18n/desk.ts';
import { Problem } from '../../parts/problem.tsx';
import { Confirm, Sheet } from '../../parts/sheet.tsx';
import type { DeskProps } from './desk-props.ts';
import { HandOverSheet } from './hand-over-sheet.tsx';
import { NameForm } from './name-form.tsx';

interface Props extends DeskProps {
  readonly player: Player;
  readonly onClose: () => void;
}

export function SeatSheet(props: Props): JSX.Element {
  const { backend, table, player, send, refusal, onClose } = props;
  const words = deskWords();
  const [step, setStep] = useState<'remove' | 'hand-over'>();
  const playing = table.phase !== 'finished';

  function advance(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void send({ type: 'advance', player: player.id, chips: Number(new FormData(event.currentTarget).get('chips')) });
    onClose();
  }

  async function rename(name: string): Promise<void> {
    if (await send({ type: 'rename', player: player.id, name })) onClose();
  }

  if (step === 'hand-over') return <HandOverSheet {...props} />;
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
    <Sheet title={player.name} onClose={onClose}>
      <NameForm initial={player.name} action={words.rename} onSubmit={rename} />
      <Problem problem={refusal} />
      {playing && (
        <>
          <form class="row inline-form" onSubmit={advance}>
            <label class="grow">
              {words.advanceAmount}
              <input
                name="chips"
                type="number"
                required
                min={RANGES.chips[0]}
                max={RANGES.chips[1]}
                defaultValue={table.settings.chips}
              />
            </label>
            <button type="submit" class="button">
              {words.advance}
            </button>
          </form>
          <p class="hint">{words.advanceHint}</p>
        </>
      )}
      {!backend.inPage && !player.bot && (
        <button type="button" class="button quiet" onClick={() => setStep('hand-over')}>
          {words.handOver}
        </button>
      )}
      {playing && (
        <button type="button" class="button quiet" onClick={() => setStep('remove')}>
          {words.remove}
        </button>
      )}
    </Sheet>
  );
}
