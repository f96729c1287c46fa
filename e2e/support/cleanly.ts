export type AtEnd = (step: () => unknown) => void;

/** What `onTestFinished` is to a test: however `work` ends, the steps given to `atEnd` then run, last first. */
export async function cleanly(work: (atEnd: AtEnd) => Promise<void>): Promise<void> {
  const steps: (() => unknown)[] = [];
  try {
    await work((step) => steps.unshift(step));
  } finally {
    for (const step of steps) await step();
  }
}
