// Where things go on the chart. Heights are shares of the plot: 0 at the top, 1 at the bottom.

export interface Scale {
  readonly ticks: readonly number[];
  heightOf(score: number): number;
}

/** A scale that just holds the scores, with a few round whole numbers on it. */
export function scaleOf(scores: readonly number[]): Scale {
  const [lowest, highest] = [
    scores.reduce((a, b) => Math.min(a, b), Infinity),
    scores.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const margin = Math.max(1, (highest - lowest) / 50);
  const [bottom, top] = [lowest - margin, highest + margin];
  const rough = Math.max(1, (top - bottom) / 6);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const ticks: number[] = [];
  for (let tick = Math.ceil(bottom / step) * step; tick <= top; tick += step) ticks.push(tick);
  return { ticks, heightOf: (score) => (top - score) / (top - bottom) };
}

/** Moves labels, given from the top down, as little as will leave `gap` between them. */
export function spread(wanted: readonly number[], gap: number): number[] {
  // Labels that would touch form a pile, centred on where its members want to be.
  const piles: { top: number; count: number }[] = [];
  for (const height of wanted) {
    let pile = { top: height, count: 1 };
    for (let above = piles.at(-1); above && above.top + above.count * gap > pile.top; above = piles.at(-1)) {
      piles.pop();
      const count = above.count + pile.count;
      const top = (above.top * above.count + (pile.top - above.count * gap) * pile.count) / count;
      pile = { top, count };
    }
    piles.push(pile);
  }
  return piles
    .flatMap(({ top, count }) => Array.from({ length: count }, (_, index) => top + index * gap))
    .map((height, index) => Math.min(Math.max(height, index * gap), 1 - (wanted.length - 1 - index) * gap));
}
