import { useMedia } from './use-media.ts';

export const useStill = (): boolean => useMedia('(prefers-reduced-motion: reduce)');
