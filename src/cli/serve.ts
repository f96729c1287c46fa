import { type Command, InvalidArgumentError, Option } from 'commander';
import { catalogue } from './language.ts';
import { examples, wholeNumber } from './options.ts';
import type { ServeOptions } from './run-server.ts';
import { Stop } from './terminal.ts';

const words = catalogue(
  {
    summary: 'ouvre le jeu sur le réseau local (commande par défaut)',
    port: 'le port, ou 0 pour un port libre (sans cette option, le suivant s’il est pris)',
    host: 'l’adresse d’écoute (toutes par défaut)',
    data: 'le dossier des parties (par défaut, votre dossier de données)',
    database: 'une base postgres://…, que plusieurs serveurs peuvent partager (remplace --data)',
    notPostgres: '--database et DATABASE_URL prennent une adresse postgres://…',
    publicUrl: 'l’adresse à mettre dans les QR codes',
    trustProxy: 'le nombre de proxys dont on croit les en-têtes X-Forwarded',
    key: 'la clé à donner pour ouvrir une table',
    notAKey: 'Il faut au plus 128 caractères ASCII, sans espace.',
    expireDays: 'efface les tables inchangées depuis N jours (jamais par défaut)',
    noOpen: 'n’ouvre pas le navigateur',
    notAnOrigin: 'Il faut une adresse sans chemin, comme https://roulette.example.org.',
  },
  {
    summary: 'serve the game on the local network (the default command)',
    port: 'the port, or 0 for any free one (without this option, the next if it is taken)',
    host: 'the address to listen on (all by default)',
    data: 'the folder for saved games (your data folder by default)',
    database: 'a postgres://… database, which several servers can share (replaces --data)',
    notPostgres: '--database and DATABASE_URL take a postgres://… address.',
    publicUrl: 'the address to put in QR codes',
    trustProxy: 'how many proxies to believe X-Forwarded headers from',
    key: 'the key needed to open a table',
    notAKey: 'It must be at most 128 ASCII characters, with no space.',
    expireDays: 'delete tables unchanged for N days (never by default)',
    noOpen: 'do not open the browser',
    notAnOrigin: 'It must be an address with no path, such as https://roulette.example.org.',
  },
);

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/')
    throw new InvalidArgumentError(words.notAnOrigin);
  return url.origin;
}

/** It travels in a header. An empty variable, as compose files leave them, means no key. */
function key(text: string): string {
  if (!/^[!-~]{0,128}$/.test(text)) throw new InvalidArgumentError(words.notAKey);
  return text;
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description(words.summary)
    .addOption(new Option('--port <N>', words.port).argParser(wholeNumber(0, 65_535)).default(3636).env('PORT'))
    .option('--host <H>', words.host)
    .option('--data <DIR>', words.data)
    .addOption(new Option('--database <URL>', words.database).env('DATABASE_URL'))
    .option('--public-url <URL>', words.publicUrl, origin)
    .option('--trust-proxy <N>', words.trustProxy, wholeNumber(0, 10))
    .addOption(new Option('--key <KEY>', words.key).argParser(key).env('ROULETTE_KEY'))
    .option('--expire-days <N>', words.expireDays, wholeNumber(1, 36_500))
    .option('--no-open', words.noOpen)
    .addHelpText('after', examples('serve --port 8080 --no-open', 'serve --public-url https://roulette.example.org'))
    // Loaded on demand, so that the other commands start without the server and SQLite.
    .action(async (options: Omit<ServeOptions, 'portIsChosen'>, command: Command) => {
      // Not checked by the option itself, whose error would print the value, password included.
      if (options.database && !/^postgres(ql)?:\/\//.test(options.database)) throw new Stop(2, words.notPostgres);
      const portIsChosen = command.getOptionValueSource('port') !== 'default';
      await (await import('./run-server.ts')).runServer({ ...options, portIsChosen });
    });
}
