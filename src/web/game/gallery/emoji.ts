import type { Reaction } from '../../../client/backend.ts';

export const EMOJI: Record<Reaction, string> = {
  bravo: '👏',
  wow: '😮',
  laugh: '😂',
  fear: '😱',
  luck: '🍀',
  love: '❤️',
};
