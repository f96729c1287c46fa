import { formatsFor } from '../formats.ts';

export const formats = formatsFor('en-GB');
export const { counted, formatChips, formatNet, listed, plural } = formats;
