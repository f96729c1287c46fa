import { completeSettings, DEFAULT_SETTINGS, RANGES, type Settings } from '../../../table/settings.ts';

/** The form hides what a stand has no use for, and whatever was typed there must not count. */
export function withoutHidden(typed: Settings): Settings {
  if (!typed.stand) return typed;
  const { chips: usual, drawSeconds } = DEFAULT_SETTINGS;
  // Nobody is given these chips: they only set the rack, and what counts as a big win.
  const chips = Math.min(usual * (typed.minStake || 1), RANGES.chips[1]);
  return completeSettings({ ...typed, chips, drawSeconds, maxPerLastDraw: null, tables: 1, croupier: 'human' });
}
