/** One for each seat. All are light, so that black figures read on them. */
const COLOURS = [
  '#f2a33c',
  '#58b7e8',
  '#e888c0',
  '#f3e56b',
  '#a995f0',
  '#7fdcb0',
  '#ff8466',
  '#dfe3e6',
  '#b0d642',
  '#35c9cf',
  '#c9a27e',
  '#ffcdd6',
];

export function chipColour(seat: number | undefined): string {
  return COLOURS[seat ?? -1] ?? '#f7efdc';
}
