import { type Command, InvalidArgumentError, Option } from 'commander';
import { cliWords } from './language.ts';
import { examples, wholeNumber } from './options.ts';
import type { ServeOptions } from './run-server.ts';
import { Stop } from './terminal.ts';

const words = cliWords.serve;

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/')
    throw new InvalidArgumentError(words.notAnOrigin);
  return url.origin;
}

/** Not checked by the options themselves, whose errors would print the password or the key. */
function checkSecrets({ database, key = '' }: Pick<ServeOptions, 'database' | 'key'>): void {
  if (database && !/^postgres(ql)?:\/\//.test(database)) throw new Stop(2, words.notPostgres);
  // It must be valid in an HTTP header. An empty variable, as compose files leave them, means no key.
  if (!/^[!-~]{0,128}$/.test(key)) throw new Stop(2, words.notAKey);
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
    .addOption(new Option('--key <KEY>', words.key).env('ROULETTE_KEY'))
    .option('--expire-days <N>', words.expireDays, wholeNumber(1, 36_500))
    .option('--no-open', words.noOpen)
    .addHelpText('after', examples('serve --port 8080 --no-open', 'serve --public-url https://roulette.example.org'))
    // Loaded on demand, so that the other commands start without the server and SQLite.
    .action(async (options: Omit<ServeOptions, 'portIsChosen'>, command: Command) => {
      checkSecrets(options);
      const portIsChosen = command.getOptionValueSource('port') !== 'default';
      await (await import('./run-server.ts')).runServer({ ...options, portIsChosen });
    });
}
