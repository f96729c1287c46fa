import type { Language } from '../rules/bet-problems.ts';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
// Windows sets none of these, and Node reads its language from the system. Asking costs 7 MB, so Linux is spared.
const systemLocale = (): string =>
  process.platform === 'linux' ? 'en' : new Intl.DateTimeFormat().resolvedOptions().locale;
const locale = LC_ALL || LC_MESSAGES || LANG || systemLocale();

export const language: Language = /^fr/i.test(locale) ? 'fr' : 'en';

/** The words of one command, in the language of the terminal. */
export function catalogue<Words>(french: Words, english: NoInfer<Words>): Words {
  return language === 'fr' ? french : english;
}
