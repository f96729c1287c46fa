export const sound = {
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
};
