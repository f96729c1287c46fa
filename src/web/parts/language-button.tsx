import type { JSX } from 'preact';
import { common } from '../i18n/common.ts';
import { language, setLanguage } from '../i18n/language.ts';

export function LanguageButton({ short }: { short?: boolean }): JSX.Element {
  const other = language() === 'fr' ? 'en' : 'fr';
  return (
    <button
      type="button"
      class={`button quiet${short ? ' square' : ''}`}
      lang={other}
      onClick={() => setLanguage(other)}
    >
      {short ? other.toUpperCase() : common().otherLanguage}
    </button>
  );
}
