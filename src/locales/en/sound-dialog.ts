import type { soundDialog as french } from '../fr/sound-dialog.ts';

export const soundDialog: typeof french = {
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
