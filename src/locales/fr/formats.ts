import { formatsFor } from '../formats.ts';

export const formats = formatsFor('fr');
export const { counted, formatChips, formatNet, listed, plural } = formats;
