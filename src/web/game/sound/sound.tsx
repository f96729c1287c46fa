import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useRedraw } from '../../platform/hooks.ts';
import { language } from '../../platform/language/language.ts';
import { usePreference } from '../../platform/storage/remember.ts';
import type { Heard } from './cues.ts';
import { SoundButton } from './sound-button.tsx';
import { SoundDialog } from './sound-dialog.tsx';
import { type Choices, Speaker } from './speaker.ts';

interface Props {
  readonly view: Heard;
  /** Table time. */
  readonly time: { now(): number };
  readonly onByDefault: boolean;
  /** Whether the voice is on by default even though a person takes the steps. `always`: with a real wheel too. */
  readonly speaks?: boolean | 'always';
  /** What the croupier says once this draw is paid. */
  readonly remark?: string;
  /** With its settings showing. */
  readonly startsOpen?: boolean;
}

/** Plays the table's sound, and shows the button that leads to its settings. */
export function Sound({ view, time, onByDefault, speaks, remark, startsOpen = false }: Props): JSX.Element {
  const redraw = useRedraw();
  const [open, setOpen] = useState(startsOpen);
  const [on, setOn] = usePreference('sound', onByDefault);
  const [voice, setVoice] = usePreference(
    'voice',
    view.settings.croupier === 'auto' || speaks === 'always' || (!!speaks && view.settings.wheel === 'virtual'),
  );
  const [preferClips, setPreferClips] = usePreference('clips', false);
  const choices: Choices = useMemo(() => ({ on, voice, preferClips }), [on, voice, preferClips]);
  const speaker = useMemo(() => new Speaker(time, redraw), [time, redraw]);
  useLayoutEffect(() => () => speaker.close(), [speaker]);
  useLayoutEffect(() => speaker.choose(choices), [speaker, choices]);
  // After the paint: cues have their own times, and the picture must not wait for them.
  useEffect(
    () => speaker.follow(view, remark ? { say: remark, language: language() } : undefined),
    [speaker, view, remark],
  );

  return (
    <SoundButton status={speaker.status} onClick={() => setOpen(true)}>
      {open && (
        <SoundDialog
          speaker={speaker}
          choices={choices}
          set={{ on: setOn, voice: setVoice, preferClips: setPreferClips }}
          onClose={() => setOpen(false)}
        />
      )}
    </SoundButton>
  );
}
