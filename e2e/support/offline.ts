import { PHONE } from './launch.ts';

/** An iPhone, less Safari's bars. */
export const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

/** Decides what becomes of a page's sockets: `up`, `refused`, `silent`, or answered by a `newer` server. HTTP works. */
export async function socketSwitch(page, state = 'up') {
  let last = null;
  await page.routeWebSocket(/live\?feed$/, (socket) => {
    last = socket;
    if (state === 'up') socket.connectToServer();
    else if (state === 'newer') socket.send('{"type":"feed","version":9999}');
    else if (state === 'refused') void socket.close();
  });
  return {
    async set(next) {
      state = next;
      await last?.close();
    },
  };
}
