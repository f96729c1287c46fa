import { dirname } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { etag } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';
import { chooseLanguage } from '../locales/choose.ts';
import { LOCALES } from '../locales/locale.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

// Nothing here may need https: upgrade-insecure-requests blanks the page on a party's Wi-Fi.
function guarded(): MiddlewareHandler {
  return secureHeaders({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: 'same-origin',
    xFrameOptions: 'DENY',
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      fontSrc: SELF,
      // The organiser's logo never leaves their browser.
      imgSrc: [...SELF, 'data:'],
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

/** A person gets a page whatever they typed. A program that asks for `/favicon.ico` or an old script is told no. */
const unlessMissingFile: MiddlewareHandler = async (context, next) => {
  const isFile = /^\/assets\/|\.[a-z]\w+$/.test(context.req.path);
  return isFile && !context.req.header('Accept')?.includes('text/html') ? context.notFound() : next();
};

/** Languages differ only by the words that the document asks for early. */
function documentIn(root: string): MiddlewareHandler {
  return (context, next) => {
    const language = chooseLanguage(context.req.header('Accept-Language')?.split(',') ?? [], Object.keys(LOCALES));
    context.header('Vary', 'Accept-Language');
    return serveStatic({ root, path: `${language}.html`, precompressed: true })(context, next);
  };
}

/** The built screens. Every page is the same document, which reads its own address. */
export function pages(root: string): Hono {
  return new Hono()
    .use(guarded())
    .get('/assets/*', cached('public, max-age=31536000, immutable'), serveStatic({ root, precompressed: true }))
    .get('/roulette.html', cached('no-cache'), download, serveStatic({ root: dirname(root), path: 'roulette.html' }))
    .get('*', unlessMissingFile, cached('no-cache'), etag(), documentIn(root));
}
