import type { Plan } from '../../../analysis/simulation/simulation.ts';

export const simulateReport = {
  night: ({ nights, players, seed, settings }: Plan, draws: number) =>
    `Soirées : ${nights.toLocaleString('fr')} (graine ${seed}). ${players} joueurs, ${settings.minutes === null ? '' : `${settings.minutes} minutes, `}${draws} tirages de ${settings.drawSeconds} s, règle ${settings.rules}.`,
  limits: ({ settings }: Plan) =>
    `Jetons : ${settings.chips}. Minimum : ${settings.minStake}. Maximum : ${settings.maxStake ?? 'aucun'}. Plafond par tirage : ${settings.maxPerDraw ?? 'aucun'}${settings.maxPerLastDraw === null ? '' : `, puis ${settings.maxPerLastDraw} aux trois derniers`}. Avances : ${settings.autoAdvances}.`,
  answer: (out: string, players: number, share: string) =>
    `Éliminés avant la fin : ${out} sur ${players} en moyenne (${share}).`,
  meaning: 'Est éliminé qui ne peut pas miser au dernier tirage et n’a plus d’avance.',
  canWin: (count: string, players: number, share: string) =>
    `Encore en course à la dernière bille : ${count} sur ${players} en moyenne (${share}).`,
  canWinMeaning: 'Est en course qui atteindrait le score du premier avec la meilleure mise permise.',
  header: ['Style', 'Joueurs', 'Éliminés', 'Minute médiane', 'En course', 'Avances', 'Avantage (IC 95 %)', 'Exact'],
  all: 'tous',
  noInterval: 'Un avantage sans intervalle n’est pas fiable : trop peu de soirées, ou des mises sans limite.',
  when: 'Part des joueurs éliminés, selon la minute :',
};
