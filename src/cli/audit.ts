import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { audit } from '../analysis/audit/audit.ts';
import { readRecord } from '../protocol/record.ts';
import { parseJson } from '../protocol/schemas.ts';
import { describeAudit, describeFault } from './audit-report.ts';
import { cliWords } from './language.ts';
import { examples, jsonOption } from './options.ts';
import { printable, Stop } from './terminal.ts';

const words = cliWords.audit;

/** Windows editors and PowerShell save UTF-16. The decoder drops the byte-order mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

function readText(file: string): string {
  try {
    return decode(readFileSync(file));
  } catch (error) {
    const { code = 'error' } = error as NodeJS.ErrnoException;
    throw new Stop(2, code === 'ENOENT' ? words.missing(file) : words.unreadable(file, code));
  }
}

/** The same value, with the characters that a terminal would obey written as escapes. */
function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) =>
    printable(unit) === unit ? unit : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function run(file: string, { json }: { json?: true }): void {
  const input = parseJson(readText(file));
  if (input === undefined) throw new Stop(2, words.notJson(file));
  const record = readRecord(input);
  if (typeof record === 'string') throw new Stop(2, words[record](file));
  const report = audit(record.code, record.changes);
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
