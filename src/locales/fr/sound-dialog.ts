export const soundDialog = {
  title: 'Son',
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
};
