import type { JSX } from 'preact';
import { RANGES } from '../../../table/settings.ts';

interface Props {
  readonly label: string;
  readonly action: string;
  readonly initial: number;
  readonly onSubmit: (chips: number) => void;
}

export function ChipsForm({ label, action, initial, onSubmit }: Props): JSX.Element {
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
