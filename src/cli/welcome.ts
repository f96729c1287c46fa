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

/** Whatever is not a terminal may be a log that others read, so the link loses the owner's key, which follows `#`. */
function ownersLink(link: string): { shown: string; note: string[] } {
  const [origin = link, key] = link.split('/#');
  if (key === undefined) return { shown: link, note: [] };
  if (process.stdout.isTTY) return { shown: link, note: [`\n  ${words.private}`] };
  return { shown: origin, note: [`\n  ${words.keyWithheld}`] };
}

export function alreadyOpen(here: string): string {
  const { shown, note } = ownersLink(here);
  return [`\n  ${words.alreadyOpen}\n`, row(words.here, shown), ...note, ''].join('\n');
}

/** What the organiser reads once the server is up. */
export function welcome(here: string, origins: readonly string[], data: string): string {
  const [best, ...others] = origins;
  const { shown, note } = ownersLink(here);
  return [
    `\n  ${words.open}\n`,
    row(words.here, shown),
    best ? row(words.phones, best) : `  ${words.noNetwork}`,
    ...(others.length > 0 ? [row(words.others, others.join('  '))] : []),
    row(words.data, data),
    ...note,
    ...(best ? [`\n${qrCode(best)}`] : []),
    `\n  ${words.stop}\n`,
  ].join('\n');
}
