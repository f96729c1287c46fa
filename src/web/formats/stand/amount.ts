import { RANGES } from '../../../table/settings.ts';

/** The chips that somebody brings, as the croupier types them, or what is wrong with them. */
export function readAmount(typed: string, minStake: number): number | 'half' | 'out-of-range' {
  const figure = typed.replace(/\s*(jetons?|chips?)\s*$/i, '').replace(/\s/g, '');
  if (/^\d*(½|1\/2|[.,]50?)$/.test(figure)) return 'half';
  const chips = /^\d+$/.test(figure) ? Number(figure) : 0;
  return chips >= minStake && chips <= RANGES.chips[1] ? chips : 'out-of-range';
}
