import type * as french from '../fr/home.ts';
import { counted } from './grammar.ts';
import { recordProblems } from './record-problems.ts';

export const home: typeof french.home = {
  tagline: 'A French roulette night for 3 to 240 players, with play chips only.',
  host: 'You are hosting',
  open: 'Open a table',
  tryIt: 'Try it with bots',
  shared: 'Play on one screen',
  wheelAlone: 'The wheel alone',
  paper: 'The paper kit',
  download: 'Download the game as one file, to play with no network',
  myTables: 'Your tables',
  olderTables: (count) => counted(count, 'older table'),
  andOthers: (count) => `and ${counted(count, 'other')}`,
  states: { lobby: 'not started', finished: 'finished', damaged: 'damaged' },
  playing: 'in progress',
  resume: 'Resume',
  openGame: 'Open a saved game',
  checkingGame: 'Checking the game…',
  notOpened: {
    ...recordProblems,
    unreadable: (file) => `“${file}” cannot be read: copy it to this device, and try again.`,
    unsound: (file) => `“${file}” was changed or damaged: its sums are wrong.`,
  },
  remove: 'Delete',
  removeQuestion: 'Delete this table?',
  removeForAll: (code) => `Table ${code} and its results will be erased for everybody. This cannot be undone.`,
  removeHere: (code) =>
    `This browser will forget its place at table ${code}. Only the croupier can erase it: it stays for everybody else.`,
  notTheCroupier: 'Nothing was erased: this browser no longer has the croupier’s key.',
  key: 'Server key',
  me: 'Me',
  guest: 'You came to play',
  code: 'Table code',
  join: 'Join',
  notACode: 'The code is the letters shown on the big screen.',
  who: 'Who is playing?',
  audiences: {
    friends: { name: 'Friends, family', gives: 'Every bet of the tapis, and a zero that spares single numbers.' },
    children: { name: 'Children', gives: 'A simple tapis, with pictures, where one tap makes a bet.' },
    class: { name: 'Class', gives: 'The casino’s zero: every bet loses 1/37 on average, as in the textbook.' },
    seniors: { name: 'Seniors', gives: 'A simple tapis, large type, and nothing timed: you lead the game.' },
  },
  summary: (minutes, draws, acts, chips) =>
    `${draws !== null ? counted(draws, 'draw') : minutes === null ? 'No time limit' : counted(minutes, 'minute')}${acts > 1 ? ` in ${counted(acts, 'act')}` : ''}, ${counted(chips, 'chip')} each.`,
  withZero: (rule) => `Zero rule: ${rule}`,
  safety: (parts) => `So that nobody is out too soon: ${parts.join(', and ')}.`,
  ceiling: (chips) => `at most ${counted(chips, 'chip')} a draw`,
  advances: (count) => `${counted(count, 'automatic advance')} from the bank`,
  lastCeiling: (chips) => `Each of the last three draws allows up to ${counted(chips, 'chip')}.`,
  settings: 'Settings',
  groups: { game: 'The game', screens: 'The screens', stakes: 'The stakes', rare: 'Less often' },
  tapis: 'Tapis',
  tapisNames: { full: 'Full', simple: 'Simple' },
  largeType: 'Large type',
  length: 'Length',
  otherLength: 'Another length',
  inDraws: 'In draws',
  noClock: 'No clock',
  none: 'none',
  same: 'the same',
  fields: {
    minutes: 'Minutes',
    draws: 'Number of draws',
    chips: 'Chips per player',
    minStake: 'Minimum per position',
    maxStake: 'Maximum per position',
    maxPerDraw: 'Ceiling per draw',
    maxPerLastDraw: 'Ceiling in the last three',
    drawSeconds: 'Seconds per draw',
    acts: 'Number of acts',
    autoAdvances: 'Automatic advances',
  },
  outOfRange: (field, lowest, highest) => `“${field}” must be a whole number from ${lowest} to ${highest}.`,
  belowMinimum: (field) => `“${field}” is below the minimum per position, so nobody could bet.`,
  tooManyActs: 'Too many acts for so few draws: each needs one, and the last needs three.',
  croupier: 'Croupier',
  croupiers: { auto: 'Automatic', human: 'A person' },
  wheel: 'Wheel',
  wheels: { virtual: 'On screen', real: 'A real one' },
  zeroRule: 'Zero rule',
};

export const evening: typeof french.evening = {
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

export const network: typeof french.network = {
  crowd:
    'More than nine phones need a router’s Wi-Fi: a phone’s hotspot carries only about ten devices. If your guests have internet, the hosted edition takes them on any network: the guide says how to get it.',
  noPhone: 'A phone cannot get in?',
  causes: [
    ['Another Wi-Fi', 'It must be on the same network as this computer.'],
    ['A guest network', 'It isolates devices. A phone’s hotspot will do for up to nine phones.'],
    ['The firewall', 'Allow Node.js. That often takes an administrator: if not, play on this one screen.'],
    ['Mobile data', 'Turn it off, and any VPN too.'],
  ],
  evenings: [
    ['A phone is enough.', 'Show the QR code, and play too. A TV joins with the code.'],
    ['With friends far away.', 'Send the link: each sees the wheel and hears the croupier.'],
    ['A whole room.', 'One QR code, on any network.'],
  ],
  offline: 'No internet? Install the app',
  invite: 'Invite your players',
  onTv: (site) => `On a TV: open ${site}, type this code, then choose “This screen is the TV”.`,
  linksHint: 'These links open from anywhere, and do not give the desk.',
  noToken:
    'This browser does not have the croupier’s key, or no longer has it. It is in the one that opened the table.',
  erases: (date) => `This table will be erased on ${date}, unless you come back to it before then.`,
};

export const inPage: typeof french.inPage = {
  otherTab: 'The game goes on in another tab.',
  playHere: 'Resume here',
  notSaved:
    'This browser is not saving the game (storage is refused, full or failing). You can play, but keep this tab open: it keeps trying. The desk can save the game to a file.',
};
