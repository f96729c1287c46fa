// A name in Arabic or Hebrew is isolated, so that it neither turns its sentence round nor takes the figures beside it.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const [START, END] = ['\u2068', '\u2069'];

/** Users' text, ready to go in a line with other words. Most of it needs nothing. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? START + text + END : text;
}

/** Text that holds an isolated name is a sentence of ours. A name by itself runs its own way. */
export function directionOf(text: string): 'ltr' | 'auto' {
  return text.includes(START) ? 'ltr' : 'auto';
}

function isolatedArgument(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(isolatedArgument);
  return typeof value === 'string' ? isolated(value) : value;
}

/** The same words, in which every sentence isolates what it is given. So no screen or translation has to. */
export function isolating<Words>(words: Words): Words {
  if (typeof words === 'function') return ((...given: unknown[]) => words(...given.map(isolatedArgument))) as Words;
  if (Array.isArray(words)) return words.map(isolating) as Words;
  if (typeof words !== 'object' || words === null) return words;
  return Object.fromEntries(Object.entries(words).map(([key, value]) => [key, isolating(value)])) as Words;
}
