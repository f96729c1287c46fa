import './sound.css';
import type { ComponentChildren, JSX } from 'preact';
import { soundWords } from '../../platform/language/words.ts';
import type { Status } from './speaker.ts';

const HORN = 'M3 9.5v5h4l5 4.5V5L7 9.5z';
const WAVES = 'M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12';
const CROSS = 'M16 9.5l5 5M21 9.5l-5 5';

interface Props {
  readonly status: Status;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

export function SoundButton({ status, onClick, children }: Props): JSX.Element {
  const label = soundWords().status[status];
  return (
    <div class="sound" data-status={status}>
      <button type="button" class="button square quiet" aria-label={label} title={label} onClick={onClick}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={HORN + (status === 'on' ? WAVES : CROSS)} />
        </svg>
      </button>
      {status === 'locked' && <p class="sound-prompt">{label}</p>}
      {children}
    </div>
  );
}
