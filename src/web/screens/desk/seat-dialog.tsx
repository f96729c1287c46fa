import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../../table/commands.ts';
import { repayable } from '../../../table/queries.ts';
import type { Player } from '../../../table/state.ts';
import { formatChips } from '../../platform/language/typography.ts';
import { deskWords, standWords } from '../../platform/language/words.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/problem.tsx';
import { ChipsForm } from './chips-form.tsx';
import type { DeskProps } from './desk-props.ts';
import { HandOverDialog } from './hand-over-dialog.tsx';
import { NameForm } from './name-form.tsx';

interface Props extends DeskProps {
  readonly player: Player;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function SeatDialog(props: Props): JSX.Element {
  const { backend, table, player, send, refusal, onClose } = props;
  const words = deskWords();
  const [step, setStep] = useState<'remove' | 'hand-over'>();
  const { stand } = table.settings;
  const playing = table.phase !== 'finished';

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
      {stand && playing && (
        <button type="button" class="button primary" onClick={() => thenClose({ type: 'remove', player: player.id })}>
          {standWords().leavesNamed(player.name)}
        </button>
      )}
      <NameForm
        initial={player.name}
        action={words.rename}
        onSubmit={(name) => thenClose({ type: 'rename', player: player.id, name })}
      />
      {props.children}
      <Problem problem={refusal} />
      {playing && (
        <>
          <ChipsForm
            label={words.advanceAmount}
            action={words.advance}
            initial={table.settings.chips}
            onSubmit={(chips) => thenClose({ type: 'advance', player: player.id, chips })}
          />
          {player.advanced > 0 && (
            <ChipsForm
              label={words.takeBackAmount(formatChips(player.advanced))}
              action={words.takeBack}
              initial={repayable(table, player) || player.advanced}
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
      {playing && !stand && (
        <button type="button" class="button quiet" onClick={() => setStep('remove')}>
          {words.remove}
        </button>
      )}
    </Dialog>
  );
}
