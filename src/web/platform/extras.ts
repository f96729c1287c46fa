// Brings the extras' files into the browser's cache. Most browsers never try a failed `import()` again, so on bad
// Wi-Fi the files are fetched first, as often as it takes, and only then imported.

import { SLOWEST_RETRY_MS } from './edition.ts';
import { language } from './language/language.ts';

const FIRST_WAIT_MS = 500;
const STALLED_MS = 15_000;

export async function untilItWorks<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, SLOWEST_RETRY_MS)) {
    try {
      return await attempt();
    } catch (error) {
      console.warn(error);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

async function download(file: string): Promise<void> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), STALLED_MS);
  try {
    const response = await fetch(`/assets/${file}`, { signal: abort.signal });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await response.blob();
  } finally {
    clearTimeout(timer);
  }
}

/** Written by scripts/language-pages.js. The one-file game has no list, since it holds everything. */
function listed(name: string): string[] {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content.split(' ') ?? [];
}

let downloads: Promise<unknown> | undefined;

export function downloadExtras(): Promise<unknown> {
  downloads ??= Promise.all(
    [...listed('extras'), ...listed(`extras-${language()}`)].map((file) => untilItWorks(() => download(file))),
  );
  return downloads;
}
