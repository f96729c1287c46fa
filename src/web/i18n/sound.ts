import { catalogue } from './language.ts';

export const soundWords = catalogue(
  {
    title: 'Son',
    status: {
      on: 'Son activé',
      muted: 'Son coupé',
      locked: 'Cliquez n’importe où pour activer le son',
      'no-output': 'Pas de son : branchez des haut-parleurs, puis rechargez la page',
      elsewhere: 'Le son vient d’un autre onglet',
      unavailable: 'Ce navigateur ne peut pas jouer de son',
    },
    choices: {
      on: 'Jouer le son sur cet appareil',
      voice: 'Voix du croupier',
      preferClips: 'Préférer la voix intégrée',
    },
    oneDevice: 'Un seul appareil suffit dans la salle. Tout ce que dit le croupier est aussi écrit à l’écran.',
    systemVoice: (name: string) => `Voix de cet appareil : ${name}.`,
    bundledVoice: 'Voix intégrée (SVOX Pico).',
    check: 'Tester le son',
    expected: (phrase: string | null) =>
      `Vous devez entendre ${phrase ? `« ${phrase} », puis ` : ''}la bille, le râteau et les jetons. Sinon, vérifiez le volume et la sortie audio : un projecteur prend souvent le son.`,
  },
  {
    title: 'Sound',
    status: {
      on: 'Sound on',
      muted: 'Sound off',
      locked: 'Click anywhere to turn the sound on',
      'no-output': 'No sound: connect speakers, then reload the page',
      elsewhere: 'The sound comes from another tab',
      unavailable: 'This browser cannot play sound',
    },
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
  },
);
