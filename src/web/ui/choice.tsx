import type { JSX } from 'preact';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly among: readonly Value[];
  readonly nameOf?: (value: Value) => string;
  readonly disabled?: boolean;
  readonly onPick: (value: Value) => void;
}

export function Choice<Value extends string | number>(props: Props<Value>): JSX.Element {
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
