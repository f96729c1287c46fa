// Finds a guest on the list from a few letters.
import type { JSX } from 'preact';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { formatOf } from '../../../table/format.ts';
import type { Guest } from '../../../table/state.ts';
import { tableNameOf } from '../../game/ritual/format-words.ts';
import { hallWords } from '../../platform/language/words.ts';

export const FEWEST_LETTERS = 2;
const SHOWN = 6;

/** Letters that no accent can be taken off. */
const SPELLED: Record<string, string> = { œ: 'oe', æ: 'ae', ø: 'o', ł: 'l', đ: 'd', ß: 'ss', ı: 'i' };

function wordsIn(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/./g, (letter) => SPELLED[letter] ?? letter);
  return plain.split(/[\s\p{P}]+/u).filter(Boolean);
}

/** Those with a word that starts with each word typed. `sure` is the only one whose whole name it is. */
export function findGuests(guests: readonly Guest[], typed: string): { found: Guest[]; sure?: Guest } {
  const sought = wordsIn(typed);
  const spelling = (words: string[]): string => [...words].sort().join(' ');
  const whole = guests.filter(({ name }) => spelling(wordsIn(name)) === spelling(sought));
  const begun = guests.filter(({ name }) => {
    const words = wordsIn(name);
    // « ngolo » is the start of N’Golo.
    return sought.every((start) => words.some((_, at) => words.slice(at).join('').startsWith(start)));
  });
  const found = new Set([...whole, ...(sought.join('').length < FEWEST_LETTERS ? [] : begun)]);
  return {
    found: sought.length > 0 ? [...found] : [],
    sure: whole.length === 1 && sought.length > 0 ? whole[0] : undefined,
  };
}

interface Props {
  readonly view: GameView;
  readonly found: readonly Guest[];
  readonly onPick: (event: Event, name: string) => void;
}

export function GuestNames({ view, found, onPick }: Props): JSX.Element {
  return (
    <div class="guest-names" aria-live="polite">
      {found.slice(0, SHOWN).map(({ name, table }) => (
        <button key={name} type="button" class="button primary" onClick={(event) => onPick(event, name)}>
          <bdi>{name}</bdi> {formatOf(view).hasTables && <small>{tableNameOf(view, table)}</small>}
        </button>
      ))}
      {found.length > SHOWN && <p class="hint">{hallWords().moreNames}</p>}
    </div>
  );
}
