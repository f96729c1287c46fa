import type { JSX } from 'preact';
import { LANGUAGES, language, nameOf, setLanguage } from '../platform/language/language.ts';
import { stageWords } from '../platform/language/words.ts';
import { IconButton } from './icon.tsx';

/** Goes to the next language. If its words do not arrive, the screen stays as it is. */
export function LanguageButton({ short }: { short?: boolean }): JSX.Element {
  const next = LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length] ?? language();
  return (
    <button
      type="button"
      class={`button quiet${short ? ' square' : ''}`}
      lang={next}
      onClick={() => setLanguage(next).catch(() => {})}
    >
      {short ? next.toUpperCase() : nameOf(next)}
    </button>
  );
}

/* eslint-disable compat/compat -- without full screen, there is no button */

function toggle(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function FullScreenButton(): JSX.Element | null {
  return document.fullscreenEnabled ? (
    <IconButton name="expand" label={stageWords().fullScreen} onClick={toggle} />
  ) : null;
}
