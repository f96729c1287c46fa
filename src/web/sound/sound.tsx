import './sound.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useRedraw } from '../app/use-live.ts';
import { recall, remember } from '../app/wallet.ts';
import { soundWords } from '../i18n/sound.ts';
import type { HeardTable } from './cues.ts';
import { SoundSheet } from './sound-sheet.tsx';
import { type Choices, Speaker } from './speaker.ts';

interface Props {
  readonly table: HeardTable;
  /** Table time. */
  readonly time: { now(): number };
  readonly onByDefault: boolean;
  /** Whether the voice is on by default even though a person takes the steps. */
  readonly speaks?: boolean;
}

const HORN = 'M3 9.5v5h4l5 4.5V5L7 9.5z';
const WAVES = 'M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12';
const CROSS = 'M16 9.5l5 5M21 9.5l-5 5';

/** Each default has its own key: a voice wanted for a human croupier says nothing about an automatic one. */
function usePreference(name: string, byDefault: boolean): [boolean, (value: boolean) => void] {
  const redraw = useRedraw();
  const key = `${name}.${byDefault ? 'off' : 'on'}`;
  function set(value: boolean): void {
    remember(key, value === byDefault ? '' : 'yes');
    redraw();
  }
  return [recall(key) ? !byDefault : byDefault, set];
}

/** Plays the table's sound, and shows the button that leads to its settings. */
export function Sound({ table, time, onByDefault, speaks }: Props): JSX.Element {
  const redraw = useRedraw();
  const [open, setOpen] = useState(false);
  const [on, setOn] = usePreference('sound', onByDefault);
  const [voice, setVoice] = usePreference(
    'voice',
    table.settings.croupier === 'auto' || (!!speaks && table.settings.wheel === 'virtual'),
  );
  const [preferClips, setPreferClips] = usePreference('clips', false);
  const choices: Choices = useMemo(() => ({ on, voice, preferClips }), [on, voice, preferClips]);
  const speaker = useMemo(() => new Speaker(time, redraw), [time, redraw]);
  useLayoutEffect(() => () => speaker.close(), [speaker]);
  useLayoutEffect(() => speaker.choose(choices), [speaker, choices]);
  // After the paint: cues have their own times, and the picture must not wait for them.
  useEffect(() => speaker.follow(table), [speaker, table]);

  const { status } = speaker;
  const label = soundWords().status[status];
  return (
    <div class="sound" data-status={status}>
      <button type="button" class="button square quiet" aria-label={label} title={label} onClick={() => setOpen(true)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={HORN + (status === 'on' ? WAVES : CROSS)} />
        </svg>
      </button>
      {status === 'locked' && <p class="sound-prompt">{label}</p>}
      {open && (
        <SoundSheet
          speaker={speaker}
          choices={choices}
          set={{ on: setOn, voice: setVoice, preferClips: setPreferClips }}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
