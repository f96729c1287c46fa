import type { simulateReport as french } from '../../fr/cli/simulate-report.ts';

export const simulateReport: typeof french = {
  night: ({ nights, players, seed, settings }, draws) =>
    `Nights: ${nights.toLocaleString('en')} (seed ${seed}). ${players} players, ${settings.minutes === null ? '' : `${settings.minutes} minutes, `}${draws} draws of ${settings.drawSeconds} s, ${settings.rules} rules.`,
  limits: ({ settings }) =>
    `Chips: ${settings.chips}. Minimum: ${settings.minStake}. Maximum: ${settings.maxStake ?? 'none'}. Ceiling per draw: ${settings.maxPerDraw ?? 'none'}${settings.maxPerLastDraw === null ? '' : `, then ${settings.maxPerLastDraw} in the last three`}. Advances: ${settings.autoAdvances}.`,
  answer: (out, players, share) => `Out before the end: ${out} of ${players} on average (${share}).`,
  meaning: 'A player is out who cannot bet at the last draw and has no advance left.',
  canWin: (count, players, share) => `Can still win at the last ball: ${count} of ${players} on average (${share}).`,
  canWinMeaning: 'A player can win whose best allowed bet would reach the leader’s score.',
  header: ['Style', 'Players', 'Out', 'Median minute', 'Can win', 'Advances', 'Edge (95% CI)', 'Exact'],
  all: 'all',
  noInterval: 'An edge with no interval is not reliable: too few nights, or stakes with no limit.',
  when: 'Share of the players who go out, by minute:',
};
