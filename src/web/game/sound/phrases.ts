// All that the croupier can say, and the name of each phrase's clip.
import { callParts, RITUAL, ZERO_REMARKS } from '../../../rules/call.ts';
import { POCKETS } from '../../../rules/wheel.ts';
import { CALL_CUES, RAKE_CUE } from '../ritual/reveal.ts';

export const RITUAL_SLOT_MS = 1_500;
/** After a zero and its music. */
export const REMARK_CUE = 2_200;
export const REMARK_SLOT_MS = 2_800;

/** How long one part of the call has before the next part, or the rake. */
export function slotOf(part: number): number {
  return (CALL_CUES[part + 1] ?? RAKE_CUE) - (CALL_CUES[part] ?? 0);
}

/** Each phrase, with the milliseconds that it must fit in. */
export function phrases(): Map<string, number> {
  return new Map([
    ...Object.values(RITUAL).map((text) => [text, RITUAL_SLOT_MS] as const),
    ...Object.values(ZERO_REMARKS).map((text) => [text, REMARK_SLOT_MS] as const),
    ...POCKETS.flatMap((number) => callParts(number).map((text, part) => [text, slotOf(part)] as const)),
  ]);
}

/** `La dernière !` is in `la-derniere.mp3`. */
export function clipName(text: string): string {
  const unaccented = text.normalize('NFD').replace(/\p{M}/gu, '');
  return (unaccented.toLowerCase().match(/\w+/g) ?? []).join('-');
}
