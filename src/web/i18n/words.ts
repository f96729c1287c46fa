// Each area's words, in the language on screen.
import type { Locale } from '../../locales/locale.ts';
import { wordsOf } from './language.ts';

export const betWords = (): Locale['phone']['bets'] => wordsOf('phone').bets;
export const commandWords = (): Locale['phone']['commands'] => wordsOf('phone').commands;
export const common = (): Locale['phone']['common'] => wordsOf('phone').common;
export const galleryWords = (): Locale['phone']['gallery'] => wordsOf('phone').gallery;
export const hallWords = (): Locale['phone']['hall'] => wordsOf('phone').hall;
export const newsWords = (): Locale['phone']['news'] => wordsOf('phone').news;
export const playerWords = (): Locale['phone']['player'] => wordsOf('phone').player;
export const refusalWords = (): Locale['phone']['refusals'] => wordsOf('phone').refusals;
export const soundWords = (): Locale['phone']['sound'] => wordsOf('phone').sound;
export const croupierWords = (): Locale['screens']['croupier'] => wordsOf('screens').croupier;
export const debriefWords = (): Locale['screens']['debrief'] => wordsOf('screens').debrief;
export const deskWords = (): Locale['screens']['desk'] => wordsOf('screens').desk;
export const hallHostWords = (): Locale['screens']['hallHost'] => wordsOf('screens').hallHost;
export const helpWords = (): Locale['screens']['help'] => wordsOf('screens').help;
export const homeWords = (): Locale['screens']['home'] => wordsOf('screens').home;
export const inPageWords = (): Locale['screens']['inPage'] => wordsOf('screens').inPage;
export const printWords = (): Locale['screens']['print'] => wordsOf('screens').print;
export const remarkWords = (): Locale['screens']['remarks'] => wordsOf('screens').remarks;
export const sharedWords = (): Locale['screens']['oneScreen'] => wordsOf('screens').oneScreen;
export const soundDialogWords = (): Locale['screens']['soundDialog'] => wordsOf('screens').soundDialog;
export const stageWords = (): Locale['screens']['stage'] => wordsOf('screens').stage;
export const standWords = (): Locale['screens']['stand'] => wordsOf('screens').stand;
export const storyWords = (): Locale['screens']['story'] => wordsOf('screens').story;
export const ticketWords = (): Locale['screens']['tickets'] => wordsOf('screens').tickets;
export const wheelWords = (): Locale['screens']['wheel'] => wordsOf('screens').wheel;
