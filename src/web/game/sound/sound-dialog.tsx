import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RITUAL } from '../../../rules/call.ts';
import { unbreakable } from '../../platform/language/typography.ts';
import { soundDialogWords, soundWords } from '../../platform/language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import type { Choices, Speaker } from './speaker.ts';

interface Props {
  readonly speaker: Speaker;
  readonly choices: Choices;
  readonly set: Record<keyof Choices, (value: boolean) => void>;
  readonly onClose: () => void;
}

export function SoundDialog({ speaker, choices, set, onClose }: Props): JSX.Element {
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
