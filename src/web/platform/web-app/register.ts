// Registers the service worker and asks for lasting storage. The game works without either, as over plain http.
navigator.serviceWorker?.register('service-worker.js').catch(console.warn);
// Otherwise a browser that is short of space may delete the saved games.
navigator.storage?.persist().catch(console.warn);
