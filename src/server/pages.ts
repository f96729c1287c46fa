import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The only scripts that may run without being files of ours: those that the build wrote into the document. */
function inlineScriptsOf(root: string): string[] {
  const scripts = readFileSync(join(root, 'index.html'), 'utf8').matchAll(/<script[^>]*>(.+?)<\/script>/g);
  return [...scripts].map(([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
}

// Nothing here may need https: upgrade-insecure-requests blanks the page on a party's Wi-Fi.
function guarded(root: string): MiddlewareHandler {
  return secureHeaders({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: 'same-origin',
    xFrameOptions: 'DENY',
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: [...SELF, ...inlineScriptsOf(root)],
      styleSrc: SELF,
      fontSrc: SELF,
      imgSrc: SELF,
      connectSrc: SELF,
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
    },
  });
}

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
    .use(guarded(root))
    .get('/assets/*', cached('public, max-age=31536000, immutable'), serveStatic({ root, precompressed: true }))
    .get('/roulette.html', cached('no-cache'), download, serveStatic({ root: dirname(root), path: 'roulette.html' }))
    .on('GET', ['/', '/:code{[A-Za-z]+}', '/:code{[A-Za-z]+}/:screen{[a-z]+}'], cached('no-cache'), document);
}
