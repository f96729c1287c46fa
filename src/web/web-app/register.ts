// Runs in the web app's page. The game is the same where a browser lacks or refuses either, as over plain http.
navigator.serviceWorker?.register('service-worker.js').catch(console.warn);
// Otherwise a browser that is short of space may delete the saved games.
navigator.storage?.persist().catch(console.warn);
