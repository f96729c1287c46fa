import { chooseLanguage } from '../locales/choose.ts';
import { type Language, LOCALES, type Locale } from '../locales/locale.ts';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
// Windows sets no locale variable, so `Intl` is asked. Loading it costs 7 MB, so Linux does not ask.
const systemLocale = (): string =>
  process.platform === 'linux' ? 'en' : new Intl.DateTimeFormat().resolvedOptions().locale;
const locale = LC_ALL || LC_MESSAGES || LANG || systemLocale();

export const language: Language = chooseLanguage([locale], Object.keys(LOCALES) as Language[]);

/** In the language of the terminal. */
export const cliWords: Locale['cli'] = LOCALES[language].cli;
export const { formatChips } = LOCALES[language].phone.grammar;
