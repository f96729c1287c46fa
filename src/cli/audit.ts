import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import type { Command } from 'commander';
import type { Audit } from '../analysis/audit/audit.ts';
import { auditRecord } from '../protocol/record.ts';
import type { RecordProblem } from '../protocol/record-limits.ts';
import { describeAudit, describeFault } from './audit-report.ts';
import { cliWords } from './language.ts';
import { examples, jsonOption } from './options.ts';
import { printable, Stop } from './terminal.ts';

const words = cliWords.audit;

async function auditFile(file: string): Promise<Audit | RecordProblem> {
  try {
    return await auditRecord(Readable.toWeb(createReadStream(file)) as ReadableStream<Uint8Array>);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new Stop(2, code === 'ENOENT' ? words.missing(file) : words.unreadable(file, code));
  }
}

/** The same value, with the characters that a terminal would obey written as escapes. */
function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) =>
    printable(unit) === unit ? unit : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

async function run(file: string, { json }: { json?: true }): Promise<void> {
  const report = await auditFile(file);
  if (typeof report === 'string') throw new Stop(2, words.refused[report](file));
  console.log(json ? printableJson(report) : describeAudit(report));
  if (report.fault) throw new Stop(1, describeFault(report.fault));
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description(words.summary)
    .argument('<RECORD.json>', words.record)
    .addOption(jsonOption())
    .addHelpText('after', examples('audit record.json', 'audit record.json --json'))
    .action(run);
}
