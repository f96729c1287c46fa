import { Hono, type MiddlewareHandler } from 'hono';

// Nothing here may need https: upgrade-insecure-requests blanks the page on a party's Wi-Fi.
const POLICY = [
  "default-src 'none'",
  ...['script-src', 'style-src', 'font-src', 'connect-src'].map((directive) => `${directive} 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  // The organiser's logo never leaves their browser.
  "img-src 'self' data:",
];

/** The hosted edition's build writes these four into the platform's own rules for static files. */
export const PAGE_HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};
export const ASSET_HEADERS = { 'Cache-Control': 'public, max-age=31536000, immutable' };
const DOCUMENT_HEADERS = { 'Cache-Control': 'no-cache' };
/** Opened from the server, it would keep its games apart from the server's, under the same address. */
export const ONE_FILE_HEADERS = { ...DOCUMENT_HEADERS, 'Content-Disposition': 'attachment; filename="roulette.html"' };

export function withHeaders(headers: Record<string, string>): MiddlewareHandler {
  return async (context, next) => {
    await next();
    if (context.res.status >= 400) return;
    for (const [name, value] of Object.entries(headers))
      if (!context.res.headers.has(name)) context.header(name, value);
  };
}

/** A person gets a page whatever they typed. A program that asks for `/favicon.ico` or an old script is told no. */
const unlessMissingFile: MiddlewareHandler = async (context, next) => {
  const isFile = /^\/assets\/|\.[a-z]\w+$/.test(context.req.path);
  return isFile && !context.req.header('Accept')?.includes('text/html') ? context.notFound() : next();
};

/** The built screens. Past the `files`, every page is the same `document`, which reads its own address. */
export function pages(files: Hono, document: Hono): Hono {
  return new Hono()
    .use(withHeaders(PAGE_HEADERS))
    .route('/', files)
    .get('*', unlessMissingFile, withHeaders(DOCUMENT_HEADERS))
    .route('/', document);
}
