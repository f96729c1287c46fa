import { chromium } from 'playwright-core';

/** Phones reach the laptop over plain http, which `localhost` would hide. */
export const HOST = 'table.test';

/** The whole game in one file. */
export const FILE = new URL('../../dist/roulette.html', import.meta.url);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
/** A classroom's touch board: the shared screen is then the stage. */
export const BOARD = { viewport: { width: 1440, height: 810 }, hasTouch: true };
export const BIG_SCREEN = { viewport: { width: 1920, height: 1080 } };

export function launch(executablePath) {
  const args = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`];
  return chromium.launch({ executablePath, args: [...args, '--no-proxy-server'] });
}
