// Prose is never guessed at: the organiser taps the names in it.
import type { Message } from './reading.ts';

const WORD = /([\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{M}\p{N}]+)*)/u;

export function messageOf(text: string): Message {
  const [before = '', ...rest] = text.split(WORD);
  const words = Array.from({ length: rest.length / 2 }, (_, index) => ({
    index,
    text: rest[index * 2] ?? '',
    after: rest[index * 2 + 1] ?? '',
  }));
  return { kind: 'message', before, words };
}

/** Tapped words with only a space between them make one name, unless the second is in `apart`. */
export function tappedNames(
  { words }: Message,
  tapped: ReadonlySet<number>,
  apart: ReadonlySet<number> = new Set(),
): string[] {
  const names: string[] = [];
  for (const { index, text } of words.filter((word) => tapped.has(word.index))) {
    const continues = tapped.has(index - 1) && words[index - 1]?.after === ' ' && !apart.has(index);
    names.push(continues ? `${names.pop()} ${text}` : text);
  }
  return names;
}
