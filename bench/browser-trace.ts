import assert from 'node:assert/strict';

// Redraws run as microtasks, which only `v8.execute` names.
const CATEGORIES = ['v8.execute', 'devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'];
const PARTS = {
  FunctionCall: 'script',
  RunMicrotasks: 'script',
  UpdateLayoutTree: 'style',
  Layout: 'layout',
  PrePaint: 'paint',
  Paint: 'paint',
  Layerize: 'layers',
  Commit: 'layers',
};

/** What the page's main thread did during `act`, in order. Times are in microseconds. */
export async function traceMainThread(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.evaluate(() => void performance.mark('start'));
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const start = traceEvents.find(({ name }) => name === 'start');
  assert.ok(start, 'The trace has lost its beginning.');
  return traceEvents
    .filter(({ pid, tid, ts }) => pid === start.pid && tid === start.tid && ts >= start.ts)
    .sort((a, b) => a.ts - b.ts);
}

/** Where a stretch of the trace spent its CPU, in milliseconds. A layout that a script forces counts as script. */
export function profileOf(events, from, to) {
  const spent = {};
  let countedTo = from;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (!PARTS[name] || ts < countedTo || ts >= to) continue;
    spent[PARTS[name]] = (spent[PARTS[name]] ?? 0) + tdur / 1000;
    countedTo = ts + dur;
  }
  return Object.fromEntries(Object.entries(spent).map(([part, ms]) => [part, Math.round(ms)]));
}
