// The parts of a form.
import type { JSX } from 'preact';
import { explain } from '../platform/language/refusals.ts';

/** Always in the page, so that a screen reader hears it fill. */
export function Problem({ problem }: { problem: Parameters<typeof explain>[0] }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {explain(problem)}
    </p>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly among: readonly Value[];
  readonly nameOf?: (value: Value) => string;
  readonly disabled?: boolean;
  readonly onPick: (value: Value) => void;
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, among, nameOf = String, disabled, onPick } = props;
  return (
    <label>
      {label}
      <select
        value={value}
        disabled={disabled}
        onChange={(event) => onPick(among[event.currentTarget.selectedIndex] ?? value)}
      >
        {among.map((each) => (
          <option key={each} value={each}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface FileProps {
  readonly label: string;
  readonly accept?: string;
  readonly onPick: (file: File) => Promise<void>;
}

export function FileButton({ label, accept, onPick }: FileProps): JSX.Element {
  async function pick({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> {
    const file = input.files?.[0];
    if (file) await onPick(file);
    // Or choosing the same file again would do nothing.
    input.value = '';
  }
  return (
    <label class="button quiet file-button">
      {label}
      <input class="spoken-only" type="file" accept={accept} onChange={pick} />
    </label>
  );
}
