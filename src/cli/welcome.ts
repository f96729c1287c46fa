import { renderUnicodeCompact } from 'uqr';
import { catalogue } from './language.ts';
import { printable, usesColour } from './terminal.ts';

const words = catalogue(
  {
    open: 'La Roulette est ouverte.',
    alreadyOpen: 'La Roulette est déjà ouverte, dans une autre fenêtre.',
    private: 'Le premier lien donne la main sur toutes vos tables : gardez-le pour vous.',
    here: 'Sur cet ordinateur :',
    phones: 'Sur les téléphones :',
    others: 'Autres adresses :',
    noNetwork: 'Les téléphones ne peuvent pas joindre ce serveur : il n’est sur aucun réseau local.',
    data: 'Parties enregistrées :',
    stop: 'Gardez cette fenêtre ouverte. Ctrl+C arrête le serveur, sans rien perdre.',
  },
  {
    open: 'La Roulette is open.',
    alreadyOpen: 'La Roulette is already open, in another window.',
    private: 'The first link gives control of all your tables: keep it to yourself.',
    here: 'On this computer:',
    phones: 'On phones:',
    others: 'Other addresses:',
    noNetwork: 'Phones cannot reach this server: it is on no local network.',
    data: 'Games are saved in:',
    stop: 'Keep this window open. Ctrl+C stops the server, and loses nothing.',
  },
);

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
