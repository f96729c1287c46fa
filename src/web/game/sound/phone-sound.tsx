import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePreference } from '../../platform/storage/remember.ts';
import { lazy } from '../../ui/lazy.tsx';
import type { Heard } from './cues.ts';
import { SoundButton } from './sound-button.tsx';

const Sound = lazy(
  async () => (await import('./sound.tsx')).Sound,
  () => <SoundButton status="muted" onClick={() => location.reload()} />,
);

interface Props {
  readonly view: Heard;
  readonly time: { now(): number };
  /** For a screen that stands in for the stage. */
  readonly onByDefault: boolean;
}

/** Most phones stay silent, so the sound is only started for one that asks. */
export function PhoneSound({ view, time, onByDefault }: Props): JSX.Element {
  const [on] = usePreference('sound', onByDefault);
  const [wanted, setWanted] = useState<'before' | 'now' | undefined>(on ? 'before' : undefined);
  if (!wanted) return <SoundButton status="muted" onClick={() => setWanted('now')} />;
  return <Sound view={view} time={time} onByDefault={onByDefault} speaks={onByDefault} startsOpen={wanted === 'now'} />;
}
