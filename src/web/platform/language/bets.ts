import { findAnnounced } from '../../../rules/announced.ts';
import { type Kind, PAYOUTS, positionOf } from '../../../rules/positions.ts';
import { formatChips } from './typography.ts';
import { betWords } from './words.ts';

function announcedName(id: string): string {
  const { sections, neighbours } = betWords();
  const [family, number = ''] = id.split('-');
  return sections[id] ?? (family === 'finale' ? `Finale ${number}` : neighbours(number));
}

/** A bet as a player would name it: `Carré 16 · 17 · 19 · 20`, `Douzaine 1 à 12`. */
export function betName(id: string): string {
  if (findAnnounced(id)) return announcedName(id);
  const { kind, numbers } = positionOf(id);
  const { kinds, chances, range } = betWords();
  const span = range(numbers[0] ?? 0, numbers.at(-1) ?? 0);
  if (kind === 'chance-simple')
    return id === 'manque' || id === 'passe' ? `${chances[id]} (${span})` : `${chances[id]}`;
  if (kind === 'colonne' || kind === 'deux-colonnes') return `${kinds[kind]} ${id.replace('-', ' · ')}`;
  return `${kinds[kind]} ${numbers.length > 4 ? span : numbers.join(' · ')}`;
}

export function payoutOf(kind: Kind): string {
  return betWords().times(formatChips(PAYOUTS[kind]));
}
