import * as languages from './languages.ts';

export type Language = keyof typeof languages;

/** The French gives the shape, and every language must have all of it. */
export type Locale = typeof languages.fr;

export const LOCALES: Record<Language, Locale> = languages;
