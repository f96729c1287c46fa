import type { Figures, Forecast, Plan } from '../analysis/simulation/simulation.ts';
import { cliWords, language } from './language.ts';
import { formatTable } from './terminal.ts';

const words = cliWords.simulateReport;

const BAR_WIDTH = 40;
const MOST_BARS = 12;

function figure(value: number, digits = 0): string {
  return value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function percent(share: number, digits = 1): string {
  return share.toLocaleString(language, { style: 'percent', minimumFractionDigits: digits });
}

function row(name: string, { players, out, canWin, medianMinuteOut, advances, edge }: Figures): string[] {
  return [
    name,
    String(players),
    percent(out),
    medianMinuteOut === null ? '–' : figure(medianMinuteOut),
    percent(canWin),
    figure(advances, 1),
    percent(edge.measured, 2) + (edge.margin === null ? '' : ` ± ${figure(100 * edge.margin, 2)}`),
    percent(edge.exact, 2),
  ];
}

function histogram({ nights, players, settings }: Plan, { outByDraw }: Figures): string {
  const { drawSeconds } = settings;
  const minutes = settings.minutes ?? Math.ceil((outByDraw.length * drawSeconds) / 60);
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

export function formatForecast(plan: Plan, { draws, winners, all, styles }: Forecast): string {
  const rows = styles.map((each) => row(each.style, each));
  return [
    `${words.night(plan, draws)}\n${words.limits(plan)}`,
    `${words.answer(figure(all.out * plan.players, 1), plan.players, percent(all.out))}\n${words.meaning}`,
    `${words.canWin(figure(all.canWin * plan.players, 1), plan.players, percent(all.canWin))}\n${words.canWinMeaning}`,
    ...(plan.settings.acts > 1 ? [words.winners(figure(winners, 2), plan.settings.acts)] : []),
    formatTable('lrrrrrrr', words.header, rows.length > 1 ? [...rows, row(words.all, all)] : rows),
    ...(all.edge.margin === null ? [words.noInterval] : []),
    ...(all.out > 0 ? [histogram(plan, all)] : []),
  ].join('\n\n');
}
