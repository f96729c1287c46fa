import { catalogue } from './language.ts';
import { countEn, countFr } from './typography.ts';

export const sharedWords = catalogue(
  {
    who: 'Qui joue sur cet écran ?',
    names: 'Un nom par ligne, ou une liste collée',
    seat: (count: number) => (count > 0 ? `Installer ${countFr(count, 'joueur')}` : 'Installer les joueurs'),
    addPlayers: 'Ajouter des joueurs',
    notSeated: (name: string, why: string) => `${name} : ${why}`,
    pickRack: 'Touchez votre nom, puis le tapis.',
    playAs: (name: string) => `Miser pour ${name}`,
  },
  {
    who: 'Who plays on this screen?',
    names: 'One name a line, or a pasted list',
    seat: (count) => (count > 0 ? `Seat ${countEn(count, 'player')}` : 'Seat the players'),
    addPlayers: 'Add players',
    notSeated: (name, why) => `${name}: ${why}`,
    pickRack: 'Touch your name, then the tapis.',
    playAs: (name) => `Bet for ${name}`,
  },
);
