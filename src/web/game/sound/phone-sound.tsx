import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../../table/state.ts';
import { lazy } from '../../platform/lazy.tsx';
import { usePreference } from '../../platform/storage/use-preference.ts';
import { SoundButton } from './sound-button.tsx';

const Sound = lazy(
  async () => (await import('./sound.tsx')).Sound,
  () => <SoundButton status="muted" />,
);

interface Props {
  readonly table: Table;
  readonly time: { now(): number };
  /** For a screen that stands in for the stage. */
  readonly onByDefault: boolean;
}

/** Most phones stay silent, so the sound is only started for one that asks. */
export function PhoneSound({ table, time, onByDefault }: Props): JSX.Element {
  const [on] = usePreference('sound', onByDefault);
  const [wanted, setWanted] = useState<'before' | 'now' | undefined>(on ? 'before' : undefined);
  if (!wanted) return <SoundButton status="muted" onClick={() => setWanted('now')} />;
  return (
    <Sound table={table} time={time} onByDefault={onByDefault} speaks={onByDefault} startsOpen={wanted === 'now'} />
  );
}
