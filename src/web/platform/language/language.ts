// Which language is on screen. Its words are fetched in two parts, so that a phone gets few.

import { chooseLanguage } from '../../../locales/choose.ts';
import type { Language, Locale } from '../../../locales/locale.ts';
import { recall, remember } from '../storage/remember.ts';
import { isolating } from './isolate.ts';

const PHONE = import.meta.glob<Locale['phone']>('../../../locales/*/phone.ts');
const SCREENS = import.meta.glob<Locale['screens']>('../../../locales/*/screens.ts');

const NAMES = import.meta.glob<string>('../../../locales/*/name.ts', { eager: true, import: 'name' });

export const nameOf = (wanted: Language): string => NAMES[`../../../locales/${wanted}/name.ts`] ?? wanted;

export const LANGUAGES = Object.keys(PHONE).map((path) => path.split('/').at(-2)) as readonly Language[];

let current: Language = chooseLanguage([recall('language') ?? '', ...navigator.languages], LANGUAGES);
let loaded: Partial<Pick<Locale, 'phone' | 'screens'>> = {};
let needsScreens = false;
let listener = (): void => {};

async function load(wanted: Language): Promise<typeof loaded> {
  const [phone, screens] = await Promise.all([
    PHONE[`../../../locales/${wanted}/phone.ts`]?.(),
    needsScreens ? SCREENS[`../../../locales/${wanted}/screens.ts`]?.() : undefined,
  ]);
  return isolating({ phone, ...(screens && { screens }) });
}

/** To be awaited before whatever shows those words. */
export async function loadWords(part: keyof typeof loaded): Promise<void> {
  needsScreens ||= part === 'screens';
  const wanted = current;
  const words = await load(wanted);
  if (wanted !== current) return loadWords(part);
  loaded = { ...loaded, ...words };
  document.documentElement.lang = current;
}

export function wordsOf<Part extends keyof typeof loaded>(part: Part): NonNullable<(typeof loaded)[Part]> {
  const words = loaded[part];
  if (!words) throw new Error(`The words of the ${part} are not loaded.`);
  return words;
}

export function language(): Language {
  return current;
}

export async function setLanguage(next: Language): Promise<void> {
  const words = await load(next);
  loaded = { ...loaded, ...words };
  current = next;
  remember('language', next);
  listener();
}

export function onLanguageChange(redraw: () => void): void {
  listener = redraw;
}
