// Each area's words, and the figures, lists and bets that they hold, in the language on screen.
import type { Locale } from '../../../locales/locale.ts';
import { findAnnounced } from '../../../rules/announced.ts';
import { type Kind, PAYOUTS, positionOf } from '../../../rules/positions.ts';
import { wordsOf } from './language.ts';

export const actWords = (): Locale['phone']['acts'] => wordsOf('phone').acts;
export const betWords = (): Locale['phone']['bets'] => wordsOf('phone').bets;
export const betsCsvWords = (): Locale['screens']['betsCsv'] => wordsOf('screens').betsCsv;
export const commandWords = (): Locale['phone']['commands'] => wordsOf('phone').commands;
export const common = (): Locale['phone']['common'] => wordsOf('phone').common;
export const galleryWords = (): Locale['phone']['gallery'] => wordsOf('phone').gallery;
export const hallWords = (): Locale['phone']['hall'] => wordsOf('phone').hall;
export const hostedWords = (): Locale['phone']['hosted'] => wordsOf('phone').hosted;
export const newsWords = (): Locale['phone']['news'] => wordsOf('phone').news;
export const playerWords = (): Locale['phone']['player'] => wordsOf('phone').player;
export const refusalWords = (): Locale['phone']['refusals'] => wordsOf('phone').refusals;
export const soundWords = (): Locale['phone']['sound'] => wordsOf('phone').sound;
export const croupierWords = (): Locale['screens']['croupier'] => wordsOf('screens').croupier;
export const debriefWords = (): Locale['screens']['debrief'] => wordsOf('screens').debrief;
export const deskWords = (): Locale['screens']['desk'] => wordsOf('screens').desk;
export const eveningWords = (): Locale['screens']['evening'] => wordsOf('screens').evening;
export const guestWords = (): Locale['screens']['guests'] => wordsOf('screens').guests;
export const hallHostWords = (): Locale['screens']['hallHost'] => wordsOf('screens').hallHost;
export const helpWords = (): Locale['screens']['help'] => wordsOf('screens').help;
export const homeWords = (): Locale['screens']['home'] => wordsOf('screens').home;
export const inPageWords = (): Locale['screens']['inPage'] => wordsOf('screens').inPage;
export const intervalWords = (): Locale['screens']['interval'] => wordsOf('screens').interval;
export const listWords = (): Locale['screens']['list'] => wordsOf('screens').list;
export const networkWords = (): Locale['screens']['network'] => wordsOf('screens').network;
export const printWords = (): Locale['screens']['print'] => wordsOf('screens').print;
export const rehearsalWords = (): Locale['screens']['rehearsal'] => wordsOf('screens').rehearsal;
export const remarkWords = (): Locale['screens']['remarks'] => wordsOf('screens').remarks;
export const sharedWords = (): Locale['screens']['shared'] => wordsOf('screens').shared;
export const soundDialogWords = (): Locale['screens']['soundDialog'] => wordsOf('screens').soundDialog;
export const stageWords = (): Locale['screens']['stage'] => wordsOf('screens').stage;
export const standWords = (): Locale['screens']['stand'] => wordsOf('screens').stand;
export const storyWords = (): Locale['screens']['story'] => wordsOf('screens').story;
export const ticketWords = (): Locale['screens']['tickets'] => wordsOf('screens').tickets;
export const wheelWords = (): Locale['screens']['wheel'] => wordsOf('screens').wheel;
export const worksheetWords = (): Locale['screens']['worksheet'] => wordsOf('screens').worksheet;

/** The rules library writes its calls with plain spaces. On a screen the `!` must not start a line. */
export function unbreakable(call: string): string {
  return call.replace(/ !/g, '\u00a0!');
}

export const formatChips = (amount: number): string => wordsOf('phone').grammar.formatChips(amount);
export const formatNet = (amount: number): string => wordsOf('phone').grammar.formatNet(amount);
export const listed = (items: readonly string[]): string => wordsOf('phone').grammar.listed(items);

/** A hall can have more names than anybody would read. */
export function listedBriefly(names: readonly string[], most = 6): string {
  if (names.length <= most) return listed(names);
  return listed([...names.slice(0, most - 2), wordsOf('phone').common.others(names.length - most + 2)]);
}

export const netClass = (net: number): string => (net > 0 ? 'gain' : net < 0 ? 'loss' : '');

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
