import { dirname } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { chooseLanguage } from '../../locales/choose.ts';
import { LOCALES } from '../../locales/locale.ts';
import { ASSET_HEADERS, ONE_FILE_HEADERS, pages, withHeaders } from '../pages.ts';

export function pagesIn(root: string): Hono {
  const files = new Hono()
    .get('/assets/*', withHeaders(ASSET_HEADERS), serveStatic({ root, precompressed: true }))
    .get('/roulette.html', withHeaders(ONE_FILE_HEADERS), serveStatic({ root: dirname(root), path: 'roulette.html' }));
  // Languages differ only by the words that the document asks for early.
  const document = new Hono().get('*', etag(), (context, next) => {
    const language = chooseLanguage(context.req.header('Accept-Language')?.split(',') ?? [], Object.keys(LOCALES));
    context.header('Vary', 'Accept-Language');
    return serveStatic({ root, path: `${language}.html`, precompressed: true })(context, next);
  });
  return pages(files, document);
}
