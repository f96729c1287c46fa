// Keeps one version of the web app for use offline. It never calls `skipWaiting`, so a new version starts only once
// every page of the old one is closed: even a reload in the middle of a game gets the version that began it.

/** Both are written in by scripts/release/web-app.js. */
declare const VERSION: string;
declare const FILES: readonly string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;

/** Other sites may share this origin, and its caches, under other paths. */
const CACHE_PREFIX = `la-roulette ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;

async function download(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.map(async (file) => {
      // The query keeps the host's own caches from answering with the previous version.
      const response = await fetch(`${file}?${VERSION}`, { cache: 'reload' });
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      // Copied, because some hosts redirect index.html, and a browser refuses a redirected response for a page.
      await cache.put(file, new Response(response.body, response));
    }),
  );
}

async function deleteOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request: Request, file: string): Promise<Response> {
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(download()));
worker.addEventListener('activate', (event) => event.waitUntil(deleteOtherVersions()));
worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const file = address === scope ? 'index.html' : FILES.find((each) => address === scope + each);
  if (file) event.respondWith(answer(event.request, file));
});
