import { dirname } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';

function cached(control: string): MiddlewareHandler {
  return async (context, next) => {
    await next();
    if (context.res.ok) context.header('Cache-Control', control);
  };
}

/** Opened from the server, it would keep its games apart from the server's, under the same address. */
const download: MiddlewareHandler = (context, next) => {
  context.header('Content-Disposition', 'attachment; filename="roulette.html"');
  return next();
};

/** The built screens. Every page is the same document, which reads its own address. */
export function pages(root: string): Hono {
  const document = serveStatic({ root, path: 'index.html', precompressed: true });
  return new Hono()
    .get('/assets/*', cached('public, max-age=31536000, immutable'), serveStatic({ root, precompressed: true }))
    .get('/roulette.html', cached('no-cache'), download, serveStatic({ root: dirname(root), path: 'roulette.html' }))
    .on('GET', ['/', '/:code{[A-Za-z]+}', '/:code{[A-Za-z]+}/:screen{[a-z]+}'], cached('no-cache'), document);
}
