import './file-button.css';
import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly accept?: string;
  readonly onPick: (file: File) => Promise<void>;
}

export function FileButton({ label, accept, onPick }: Props): JSX.Element {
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
