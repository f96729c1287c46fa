import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { RITUAL } from '../../../rules/call.ts';
import { useRedraw } from '../../platform/hooks.ts';
import { language } from '../../platform/language/language.ts';
import { soundDialogWords, soundWords, unbreakable } from '../../platform/language/words.ts';
import { usePreference } from '../../platform/storage/remember.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import type { Aside, Heard } from './cues.ts';
import { SoundButton } from './sound-button.tsx';
import { type Choices, Speaker } from './speaker.ts';

interface SoundDialogProps {
  readonly speaker: Speaker;
  readonly choices: Choices;
  readonly set: Record<keyof Choices, (value: boolean) => void>;
  readonly onClose: () => void;
}

function SoundDialog({ speaker, choices, set, onClose }: SoundDialogProps): JSX.Element {
  const words = soundDialogWords();
  const [checked, setChecked] = useState(false);
  const { status, systemVoice, hasClips } = speaker;
  const speaks = choices.on && choices.voice && status !== 'unavailable';
  const usesSystem = systemVoice !== undefined && !(choices.preferClips && hasClips);

  const box = (name: keyof Choices): JSX.Element => (
    <Switch label={words.choices[name]} on={choices[name]} onChange={set[name]} />
  );
  function check(): void {
    speaker.check();
    setChecked(true);
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      {box('on')}
      <p class="hint">{words.oneDevice}</p>
      {status !== 'on' && status !== 'muted' && <p class="problem">{soundWords().status[status]}</p>}
      {choices.on && box('voice')}
      {speaks && <p class="hint voice-in-use">{usesSystem ? words.systemVoice(systemVoice) : words.bundledVoice}</p>}
      {speaks && systemVoice && hasClips && box('preferClips')}
      <button type="button" class="button primary" disabled={status !== 'on'} onClick={check}>
        {words.check}
      </button>
      <p class="hint" role="status">
        {checked && status === 'on' && words.expected(speaks ? unbreakable(RITUAL.open) : null)}
      </p>
    </Dialog>
  );
}

interface Props {
  readonly view: Heard;
  /** Table time. */
  readonly time: { now(): number };
  readonly onByDefault: boolean;
  /** Whether the voice is on by default even though a person takes the steps. `always`: with a real wheel too. */
  readonly speaks?: boolean | 'always';
  /** What the croupier says once this draw is paid. */
  readonly asides?: readonly Aside[];
  /** Calls whoever's turn it is. */
  readonly summons?: string;
  /** With its settings showing. */
  readonly startsOpen?: boolean;
}

/** Plays the table's sound, and shows the button that leads to its settings. */
export function Sound({ view, time, onByDefault, speaks, asides, summons, startsOpen = false }: Props): JSX.Element {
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
  useEffect(() => speaker.follow(view, asides), [speaker, view, JSON.stringify(asides)]);
  useEffect(() => speaker.summon(summons ? { say: summons, language: language() } : undefined), [speaker, summons]);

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
