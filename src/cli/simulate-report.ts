import type { Figures, Forecast, Plan } from '../analysis/simulation/simulation.ts';
import { catalogue, language } from './language.ts';
import { formatTable } from './terminal.ts';

const words = catalogue(
  {
    night: ({ nights, players, seed, settings }: Plan, draws: number) =>
      `Soirées : ${figure(nights)} (graine ${seed}). ${players} joueurs, ${settings.minutes} minutes, ${draws} tirages de ${settings.drawSeconds} s, règle ${settings.rules}.`,
    limits: ({ settings }: Plan) =>
      `Jetons : ${settings.chips}. Minimum : ${settings.minStake}. Maximum : ${settings.maxStake ?? 'aucun'}. Plafond par tirage : ${settings.maxPerDraw ?? 'aucun'}. Avances : ${settings.autoAdvances}.`,
    answer: (out: string, players: number, share: string) =>
      `Éliminés avant la fin : ${out} sur ${players} en moyenne (${share}).`,
    meaning: 'Est éliminé qui ne peut pas miser au dernier tirage et n’a plus d’avance.',
    header: ['Style', 'Joueurs', 'Éliminés', 'Minute médiane', 'Avances', 'Avantage (IC 95 %)', 'Exact'],
    all: 'tous',
    noInterval: 'Un avantage sans intervalle n’est pas fiable : trop peu de soirées, ou des mises sans limite.',
    when: 'Part des joueurs éliminés, selon la minute :',
  },
  {
    night: ({ nights, players, seed, settings }, draws) =>
      `Nights: ${figure(nights)} (seed ${seed}). ${players} players, ${settings.minutes} minutes, ${draws} draws of ${settings.drawSeconds} s, ${settings.rules} rules.`,
    limits: ({ settings }) =>
      `Chips: ${settings.chips}. Minimum: ${settings.minStake}. Maximum: ${settings.maxStake ?? 'none'}. Ceiling per draw: ${settings.maxPerDraw ?? 'none'}. Advances: ${settings.autoAdvances}.`,
    answer: (out, players, share) => `Out before the end: ${out} of ${players} on average (${share}).`,
    meaning: 'A player is out who cannot bet at the last draw and has no advance left.',
    header: ['Style', 'Players', 'Out', 'Median minute', 'Advances', 'Edge (95% CI)', 'Exact'],
    all: 'all',
    noInterval: 'An edge with no interval is not reliable: too few nights, or stakes with no limit.',
    when: 'Share of the players who go out, by minute:',
  },
);

const BAR_WIDTH = 40;
const MOST_BARS = 12;

function figure(value: number, digits = 0): string {
  return value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function percent(share: number, digits = 1): string {
  return share.toLocaleString(language, { style: 'percent', minimumFractionDigits: digits });
}

function row(name: string, { players, out, medianMinuteOut, advances, edge }: Figures): string[] {
  return [
    name,
    String(players),
    percent(out),
    medianMinuteOut === null ? '–' : figure(medianMinuteOut),
    figure(advances, 1),
    percent(edge.measured, 2) + (edge.margin === null ? '' : ` ± ${figure(100 * edge.margin, 2)}`),
    percent(edge.exact, 2),
  ];
}

function histogram({ nights, players, settings: { minutes, drawSeconds } }: Plan, { outByDraw }: Figures): string {
  const step = [1, 2, 5, 10].find((each) => minutes / each <= MOST_BARS) ?? 20;
  const counts = new Array<number>(Math.ceil(minutes / step)).fill(0);
  outByDraw.forEach((count, draw) => {
    // The last three draws may overrun the clock.
    const bar = Math.min(Math.floor((draw * drawSeconds) / 60 / step), counts.length - 1);
    counts[bar] = (counts[bar] ?? 0) + count;
  });
  const highest = Math.max(...counts);
  const line = (count: number, bar: number): string => {
    const span = `${bar * step}–${Math.min((bar + 1) * step, minutes)}`.padStart(7);
    const share = percent(count / nights / players).padStart(7);
    return `${span} ${share}  ${'█'.repeat(Math.ceil((BAR_WIDTH * count) / highest))}`.trimEnd();
  };
  return [words.when, ...counts.map(line)].join('\n');
}

export function formatForecast(plan: Plan, { draws, all, styles }: Forecast): string {
  const rows = styles.map((each) => row(each.style, each));
  return [
    `${words.night(plan, draws)}\n${words.limits(plan)}`,
    `${words.answer(figure(all.out * plan.players, 1), plan.players, percent(all.out))}\n${words.meaning}`,
    formatTable('lrrrrrr', words.header, rows.length > 1 ? [...rows, row(words.all, all)] : rows),
    ...(all.edge.margin === null ? [words.noInterval] : []),
    ...(all.out > 0 ? [histogram(plan, all)] : []),
  ].join('\n\n');
}
