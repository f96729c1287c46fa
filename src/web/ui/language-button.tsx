import type { JSX } from 'preact';
import { LANGUAGES, language, setLanguage } from '../i18n/language.ts';

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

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
      {short ? next.toUpperCase() : ownName(next)}
    </button>
  );
}
