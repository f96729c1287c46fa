// A browser may hold several tokens for a table, and cannot tell which still work. It shows them all, since any one
// opens a private table: over HTTP in this header, with spaces between, and on a socket in a first `knock` frame.
export const TOKENS_HEADER = 'roulette-tokens';
export const MAX_HELD_TOKENS = 24;
