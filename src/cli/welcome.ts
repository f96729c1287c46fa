import { renderUnicodeCompact } from 'uqr';
import { cliWords } from './language.ts';
import { printable, usesColour } from './terminal.ts';

const words = cliWords.welcome;

function qrCode(url: string): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n');
  // White on black whatever the terminal's theme, since some scanners miss an inverted code.
  return lines.map((line) => (usesColour() ? `  \u001b[97;40m${line}\u001b[0m` : `  ${line}`)).join('\n');
}

const row = (label: string, value: string): string => `  ${label.padEnd(23)}${printable(value)}`;

export function alreadyOpen(here: string): string {
  return `\n  ${words.alreadyOpen}\n\n${row(words.here, here)}\n`;
}

/** What the organiser reads once the server is up. */
export function welcome(here: string, origins: readonly string[], data: string): string {
  const [best, ...others] = origins;
  return [
    `\n  ${words.open}\n`,
    row(words.here, here),
    best ? row(words.phones, best) : `  ${words.noNetwork}`,
    ...(others.length > 0 ? [row(words.others, others.join('  '))] : []),
    row(words.data, data),
    ...(here.includes('#') ? [`\n  ${words.private}`] : []),
    ...(best ? [`\n${qrCode(best)}`] : []),
    `\n  ${words.stop}\n`,
  ].join('\n');
}
