import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

/** Serves a folder as static hosts do: cached for ten minutes, and with index.html redirected to its folder. */
export async function staticHost(root, atEnd) {
  const app = new Hono()
    .use(async (context, next) => {
      if (context.req.path.endsWith('/index.html')) return context.redirect('./');
      context.header('Cache-Control', 'max-age=600');
      return await next();
    })
    .use(serveStatic({ root }));
  const server = createServer(getRequestListener(app.fetch));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  atEnd(stop);
  // Browsers trust loopback as they do https.
  return { origin: `http://127.0.0.1:${server.address().port}`, stop };
}
