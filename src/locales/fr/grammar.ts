import { grammarOf } from '../grammar.ts';

export const grammar = grammarOf('fr');
export const { counted, formatChips, formatNet, listed, plural } = grammar;
