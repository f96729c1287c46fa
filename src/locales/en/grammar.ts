import { grammarOf } from '../grammar.ts';

export const grammar = grammarOf('en-GB');
export const { counted, formatChips, formatNet, listed, plural } = grammar;
