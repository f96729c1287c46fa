import type { Command } from 'commander';
import { cliWords } from './language.ts';
import { examples } from './options.ts';
import type { BackupOptions } from './run-backup.ts';

const words = cliWords.backup;

// The commands' work is loaded on demand, so that the other commands start without SQLite.

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description(words.backup)
    .argument('[FILE]', words.target)
    .option('--data <DIR>', words.data)
    .addHelpText('after', examples('backup', 'backup saturday.db'))
    .action(async (file: string | undefined, options: BackupOptions) =>
      (await import('./run-backup.ts')).backUp(file ?? '.', options),
    );
}

export function addRestore(program: Command): void {
  program
    .command('restore')
    .description(words.restore)
    .argument('<FILE>', words.source)
    .option('--data <DIR>', words.data)
    .option('--allow-damaged', words.allowDamaged)
    .addHelpText('after', examples('restore saturday.db'))
    .action(async (file: string, options: BackupOptions) => (await import('./run-backup.ts')).restore(file, options));
}
