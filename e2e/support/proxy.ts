import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Bad Wi-Fi between a browser and a server on loopback. `atEnd` is told how to clean up. */
export async function faultyNetwork(serverPort, atEnd) {
  const sockets = new Set();
  let state = 'working';

  function track(socket) {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  const proxy = createServer({ noDelay: true }, (browser) => {
    track(browser);
    if (state === 'refusing') browser.resetAndDestroy();
    else if (state === 'silent') browser.resume();
    else browser.pipe(track(connect({ port: Number(serverPort), host: '127.0.0.1', noDelay: true }))).pipe(browser);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function refuse() {
    state = 'refusing';
    for (const socket of sockets) socket.destroy();
  }
  atEnd(() => {
    refuse();
    proxy.close();
  });

  return {
    port: proxy.address().port,
    /** Drops every connection, and resets new ones at once. */
    refuse,
    /** Connections that are open, or opened from now on, carry nothing ever again, and neither end is told. */
    blackHole() {
      state = 'silent';
      for (const socket of sockets) socket.unpipe().resume();
    },
    /** Requests still get through, but their answers are lost. */
    loseAnswers() {
      for (const socket of sockets) if (socket.remotePort === Number(serverPort)) socket.unpipe().resume();
    },
    restore() {
      state = 'working';
    },
  };
}

/**
 * Stops a page's scripts and timers as a locked phone does. Returns what wakes it.
 * It uses the debugger: Page.setWebLifecycleState leaves a page running, as Playwright keeps it visible.
 */
export async function freeze(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Debugger.enable');
  const paused = new Promise((resolve) => session.once('Debugger.paused', resolve));
  const woken = session.send('Runtime.evaluate', {
    expression: "debugger; document.dispatchEvent(new Event('resume'))",
  });
  await paused;
  return () => Promise.all([woken, session.send('Debugger.disable')]);
}
