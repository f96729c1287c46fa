import type { Result } from './measure.ts';
import type { Outcome } from './rounds.ts';
import type { PairedRatio } from './statistics.ts';

const ROWS: readonly [name: string, digits: number, of: (result: Result) => number | undefined][] = [
  ['Tables', 0, (result) => result.tables],
  ['Window, s', 0, (result) => result.seconds],
  ['Bets acknowledged', 0, (result) => result.bets],
  ['Commands refused', 0, (result) => result.refused],
  ['Bets lost', 0, (result) => result.lost],
  ['Draws', 0, (result) => result.draws],
  ['Server CPU per bet, µs', 0, (result) => result.cpuUsPerBet],
  ['Server CPU, % of a core', 0, (result) => result.cpuPercent],
  ['RSS before, MB', 0, (result) => result.before.rssMb],
  ['RSS under load, MB', 0, (result) => result.rssMb],
  ['RSS idle, MB', 0, (result) => result.idle?.rssMb],
  ['RSS idle, after a forced GC, MB', 0, (result) => result.idle?.collectedRssMb],
  ['Heap before, MB', 0, (result) => result.before.heapMb],
  ['Heap under load, MB', 0, (result) => result.heapMb],
  ['Heap in use, after a forced GC, MB', 1, (result) => result.liveHeapMb],
  ['Heap idle, after a forced GC, MB', 0, (result) => result.idle?.collectedHeapMb],
  ['Acknowledged p50, ms', 1, (result) => result.ackMs.p50],
  ['Acknowledged p99, ms', 1, (result) => result.ackMs.p99],
  ['Seen by others p50, ms', 1, (result) => result.seenMs.p50],
  ['Seen by others p99, ms', 1, (result) => result.seenMs.p99],
  ['Sent to acknowledged p50, ms', 2, ({ flushMs, roundTripMs }) => flushMs && roundTripMs.p50],
  ['One disk flush p50, ms', 2, ({ flushMs }) => flushMs?.p50],
  ['Beyond the flush, ms', 2, ({ flushMs, roundTripMs }) => flushMs && roundTripMs.p50 - flushMs.p50],
  ['Watched table: seen p50, ms', 1, ({ gallery }) => gallery?.watchedTable.seenMs.p50],
  ['Watched table: seen p99, ms', 1, ({ gallery }) => gallery?.watchedTable.seenMs.p99],
  ['Other tables: seen p50, ms', 1, ({ gallery }) => gallery?.otherTables.seenMs.p50],
  ['Other tables: seen p99, ms', 1, ({ gallery }) => gallery?.otherTables.seenMs.p99],
  ['Guesses acknowledged', 0, ({ gallery }) => gallery?.guesses],
  ['Reactions sent', 0, ({ gallery }) => gallery?.reactions],
  ['Bytes in per bet', 0, (result) => result.bytesInPerBet],
  ['Bytes out per bet', 0, (result) => result.bytesOutPerBet],
  ['Bytes per phone per draw', 0, ({ bytesPerDraw }) => bytesPerDraw?.phone],
  ['Bytes per stage per draw', 0, ({ bytesPerDraw }) => bytesPerDraw?.stage],
  ['Bytes per spectator per draw', 0, ({ gallery }) => gallery?.bytesPerSpectatorPerDraw],
  ['Generator CPU, % of a core', 0, (result) => result.generator.cpuPercent],
  ['Generator lag p99, ms', 1, (result) => result.generator.lagP99Ms],
];

const NAME_WIDTH = 36;

function ratioInWords({ median, lowest, highest, verdict }: PairedRatio): string {
  if (verdict === 'undecided') return `${median.toFixed(2)} (one round)`;
  return `${median.toFixed(2)} (${lowest.toFixed(2)} to ${highest.toFixed(2)}) ${verdict}`;
}

export function printOutcome({ results, ratios }: Outcome): void {
  const line = (name: string, cells: readonly string[]): void =>
    console.log(name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(17)).join(''));
  const labels = results.map(({ label }) => label);
  line('', labels);
  for (const [name, digits, of] of ROWS) {
    const cells = results.map(of).map((value = Number.NaN) => (Number.isFinite(value) ? value.toFixed(digits) : ''));
    if (cells.some(Boolean)) line(name, cells);
  }
  for (const [name, ratio] of Object.entries(ratios)) {
    if (ratio) console.log(name.padEnd(NAME_WIDTH) + ratioInWords(ratio));
  }
  for (const { label, generator, refusals, lost } of results) {
    if (generator.bottleneck) console.log(`${label}: the load generator was the bottleneck, and adds to the delays.`);
    if (refusals.length > 0) console.log(`${label}: commands were refused (${refusals.join(', ')}).`);
    if (lost > 0) console.log(`${label}: bets were lost, and are missing from the delays.`);
  }
}
