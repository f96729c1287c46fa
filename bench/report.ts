import type { Result } from './measure.ts';

const ROWS: readonly [name: string, digits: number, of: (result: Result) => number | undefined][] = [
  ['Tables', 0, (result) => result.tables],
  ['Bets acknowledged', 0, (result) => result.bets],
  ['Bets refused', 0, (result) => result.refused],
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
  ['Heap idle, after a forced GC, MB', 0, (result) => result.idle?.collectedHeapMb],
  ['Acknowledged p50, ms', 1, (result) => result.ackMs.p50],
  ['Acknowledged p99, ms', 1, (result) => result.ackMs.p99],
  ['Seen by others p50, ms', 1, (result) => result.seenMs.p50],
  ['Seen by others p99, ms', 1, (result) => result.seenMs.p99],
  ['Bytes in per bet', 0, (result) => result.bytesInPerBet],
  ['Bytes out per bet', 0, (result) => result.bytesOutPerBet],
  ['Generator CPU, % of a core', 0, (result) => result.generator.cpuPercent],
  ['Generator lag p99, ms', 1, (result) => result.generator.lagP99Ms],
];

export function printResults(results: readonly Result[]): void {
  const line = (name: string, cells: readonly string[]): void =>
    console.log(name.padEnd(33) + cells.map((cell) => cell.padStart(16)).join(''));
  const labels = results.map(({ label }) => label);
  line('', labels);
  for (const [name, digits, of] of ROWS) {
    const cells = results.map((result) => of(result)?.toFixed(digits) ?? '');
    if (cells.some(Boolean)) line(name, cells);
  }
  for (const { label, generator, refusals, lost } of results) {
    if (generator.bottleneck) console.log(`${label}: the load generator was the bottleneck, and adds to the delays.`);
    if (refusals.length > 0) console.log(`${label}: bets were refused (${refusals.join(', ')}).`);
    if (lost > 0) console.log(`${label}: bets were lost, and are missing from the delays.`);
  }
}
