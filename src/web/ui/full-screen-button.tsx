import type { JSX } from 'preact';
import { stageWords } from '../platform/language/words.ts';
import { IconButton } from './icon.tsx';

function toggle(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

// browser-support fullscreen: without it, there is no button
export function FullScreenButton(): JSX.Element | null {
  return document.fullscreenEnabled ? (
    <IconButton name="expand" label={stageWords().fullScreen} onClick={toggle} />
  ) : null;
}
