import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../table/state.ts';
import { lazy } from '../app/lazy.tsx';
import { usePreference } from '../storage/use-preference.ts';
import { SoundButton } from './sound-button.tsx';

const Sound = lazy(
  async () => (await import('./sound.tsx')).Sound,
  () => <SoundButton status="muted" />,
);

/** Most phones stay silent, so the sound is only started for one that asks. */
export function PhoneSound({ table, time }: { table: Table; time: { now(): number } }): JSX.Element {
  const [on] = usePreference('sound', false);
  const [wanted, setWanted] = useState<'before' | 'now' | undefined>(on ? 'before' : undefined);
  if (!wanted) return <SoundButton status="muted" onClick={() => setWanted('now')} />;
  return <Sound table={table} time={time} onByDefault={false} startsOpen={wanted === 'now'} />;
}
