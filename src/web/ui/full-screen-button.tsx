import type { JSX } from 'preact';
import { stageWords } from '../platform/language/words.ts';
import { IconButton } from './icon.tsx';

/* eslint-disable compat/compat -- without full screen, there is no button */

function toggle(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function FullScreenButton(): JSX.Element | null {
  return document.fullscreenEnabled ? (
    <IconButton name="expand" label={stageWords().fullScreen} onClick={toggle} />
  ) : null;
}
