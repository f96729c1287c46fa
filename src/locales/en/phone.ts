// What a player's page needs. It is all that a phone loads before its first bet.

export { acts } from './acts.ts';
export { bets } from './bets.ts';
export { byFormat } from './by-format.ts';
export * from './common.ts';
export { grammar } from './grammar.ts';
export * from './player.ts';
export { refusals } from './refusals.ts';
