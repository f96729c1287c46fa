import type { Language } from '../../rules/bet-problems.ts';
import { recall, remember } from '../app/wallet.ts';

function preferred(): Language {
  const known = [recall('language') ?? '', ...navigator.languages].find((tag) => /^(fr|en)\b/i.test(tag));
  return known?.toLowerCase().startsWith('fr') ? 'fr' : 'en';
}

let current = preferred();
let listener = (): void => {};
document.documentElement.lang = current;

export function language(): Language {
  return current;
}

export function setLanguage(next: Language): void {
  current = next;
  document.documentElement.lang = next;
  remember('language', next);
  listener();
}

export function onLanguageChange(redraw: () => void): void {
  listener = redraw;
}

/** The words of one part of the screens. The French gives the shape, and the English must have all of it. */
export function catalogue<Words>(french: Words, english: NoInfer<Words>): () => Words {
  return () => (current === 'fr' ? french : english);
}
