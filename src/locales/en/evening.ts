import type { evening as french } from '../fr/evening.ts';

export const evening: typeof french = {
  titleAndLogo: 'Title and logo',
  title: 'Title of the evening',
  show: 'Show',
  tooLong: (longest) => `The title is too long: ${longest} characters at most.`,
  logo: 'Your logo',
  pickLogo: 'Pick a logo',
  changeLogo: 'Change the logo',
  removeLogo: 'Remove the logo',
  logoHint: 'The logo stays in this browser: pick it on the device that projects or prints.',
  refused: {
    'too-heavy': (file, megabytes) => `“${file}” is too large: ${megabytes} MB at most.`,
    'not-a-picture': (file) => `“${file}” is not a picture that this browser can read. Use a PNG, JPEG or SVG file.`,
    blank: (file) => `“${file}” is wholly transparent: nothing would show.`,
    'not-kept': (file) => `This browser could not keep “${file}”: its storage is full or turned off.`,
  },
};
