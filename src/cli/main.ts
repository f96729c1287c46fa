#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError, Help } from 'commander';
import { addAudit } from './audit.ts';
import { addBackup, addRestore } from './backup.ts';
import { cliWords } from './language.ts';
import { addOdds } from './odds.ts';
import { examples } from './options.ts';
import { addServe } from './serve.ts';
import { addSettle } from './settle.ts';
import { addSimulate } from './simulate.ts';
import { printable, Stop } from './terminal.ts';

const words = cliWords.main;

// Commander words its usage errors, titles and notes on options in English only.
const { errors, titles, notes } = cliWords.commander;

function translate(phrases: typeof errors, text: string): string {
  return phrases.reduce((sofar, [english, translated]) => sofar.replace(english, translated), text);
}

const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

const program = new Command('roulette')
  .description(words.summary)
  .version(manifest.version, '-V, --version', words.version)
  .helpOption('-h, --help', words.help)
  .helpCommand('help [command]', words.help)
  .configureHelp({
    styleTitle: (title) => titles[title] ?? title,
    optionDescription: (option) => translate(notes, new Help().optionDescription(option)),
  })
  .configureOutput({
    outputError: (text, write) => write(translate(errors, text).split('\n').map(printable).join('\n')),
  })
  .addHelpText('after', examples('--port 8080', 'settle 7 2@7 10@rouge'))
  .exitOverride();

for (const add of [addServe, addSettle, addOdds, addSimulate, addAudit, addBackup, addRestore]) add(program);

/** Without this, a misspelt command would be reported as a surplus argument of `serve`. */
function checkCommandName(name: string | undefined): void {
  const known = program.commands.map((command) => command.name());
  if (name === undefined || name.startsWith('-') || name === 'help' || known.includes(name)) return;
  throw new Stop(2, words.unknown(name, known.join(', ')));
}

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  checkCommandName(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    console.error(printable(error instanceof Error ? error.message : String(error)));
    process.exitCode = error instanceof Stop ? error.status : 1;
  }
}
