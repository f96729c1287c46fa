// What a player's page needs. It is all that a phone loads before its first bet.

export { bets } from './bets.ts';
export { byFormat } from './by-format.ts';
export { commands } from './commands.ts';
export { common } from './common.ts';
export { formats } from './formats.ts';
export { gallery } from './gallery.ts';
export { hall } from './hall.ts';
export { hosted } from './hosted.ts';
export { news } from './news.ts';
export { player } from './player.ts';
export { refusals } from './refusals.ts';
export { sound } from './sound.ts';
