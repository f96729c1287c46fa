import { DROP_MS, RESULT_MS } from '../../src/table/ritual/timing.ts';
import { device, inPhase, press, skipInPage } from './browser.ts';
import { BOARD, FILE } from './launch.ts';
import { launchAnyway } from './turns.ts';

/** Opens the one file with the network off. The page's own wheel draws whatever is pushed on `window.rigged`. */
export async function riggedFile(prepare = () => {}, fetched = []) {
  const page = await device(BOARD, { offline: true });
  page.context().on('request', (request) => /^(file|data|blob):/.test(request.url()) || fetched.push(request.url()));
  await page.context().addInitScript(() => {
    const honest = crypto.getRandomValues.bind(crypto);
    window.rigged = [];
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array && window.rigged.length > 0 ? array.fill(window.rigged.shift()) : honest(array);
  });
  await page.context().addInitScript(prepare);
  await page.clock.install();
  await page.goto(FILE.href);
  return page;
}

export async function drawInFile(page, number) {
  await launchAnyway(page);
  await page.evaluate((wanted) => window.rigged.push(wanted), number);
  await press(page, /Rien ne va plus/);
  await inPhase(page, 'closed');
  await skipInPage(page, DROP_MS);
  await inPhase(page, 'result');
  await skipInPage(page, RESULT_MS - 2_000);
}
