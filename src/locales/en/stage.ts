import type * as french from '../fr/stage.ts';

export const stage: typeof french.stage = {
  possibleWins: 'Fingers crossed…',
  winners: 'Winners of the draw',
  won: (who, gain) => `${who} won ${gain}!`,
  replay: 'Slow motion',
  closesIn: (seconds) => `${seconds}\u00a0s left`,
  choosing: 'Leave it, or take half?',
  address: 'This computer’s address, by network',
  shareInstead: 'Play on this one screen',
  pair: 'Desk on a phone',
  noWinner: 'No bet was played, so there is no winner.',
  leader: 'in the lead',
  pausedHint: 'The clock is stopped.',
  fullScreen: 'Full screen',
  desk: 'Desk',
  backToSeat: 'Back to my seat',
  backToJoin: 'Back: play on this phone',
  playToo: 'Play too',
  enterNumber: 'Enter the number',
  newTable: 'New table',
  emptyRail: 'Players will sit here.',
  players: 'Players',
};

export const remarks: typeof french.remarks = {
  'shared-win': [(who) => `A big win for ${who}!`, (who) => `The bank treats ${who}!`],
  'win-and-lead': [
    (who, gain) => `${gain} and the lead for ${who}!`,
    (who, gain) => `${gain} for ${who}, now in front!`,
  ],
  comeback: [(who) => `What a comeback, ${who}!`, (who) => `Back in the race: ${who}!`],
  'big-win': [(who, gain) => `What a win! ${gain} for ${who}.`, (who, gain) => `${gain} for ${who}. Bravo!`],
  'new-leader': [(who) => `Into the lead: ${who}!`, (who) => `First place for ${who}!`],
  'near-miss': [
    (who, number) => `One pocket from ${number}: so close, ${who}!`,
    (who, number) => `${who} had ${number}, the very next pocket!`,
  ],
  run: [
    (length, red) => `${length} ${red ? 'reds' : 'blacks'} in a row!`,
    (length, red) => `${red ? 'Red' : 'Black'}, ${length} times running!`,
  ],
};

export const soundDialog: typeof french.soundDialog = {
  title: 'Sound',
  choices: {
    on: 'Play sound on this device',
    voice: 'Croupier’s voice',
    preferClips: 'Prefer the built-in voice',
  },
  oneDevice: 'One device in the room is enough. All that the croupier says is also written on screen.',
  systemVoice: (name) => `This device’s voice: ${name}.`,
  bundledVoice: 'Built-in voice (SVOX Pico).',
  check: 'Sound check',
  expected: (phrase) =>
    `You should hear ${phrase ? `“${phrase}”, then ` : ''}the ball, the rake and the chips. If not, check the volume and the audio output: a projector often takes the sound.`,
};
