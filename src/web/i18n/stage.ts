import { catalogue } from './language.ts';

export const stageWords = catalogue(
  {
    toPlay: 'Pour jouer',
    scan: 'Scannez pour prendre place',
    readyToStart: 'La table est prête.',
    closesIn: (seconds: number) => `encore ${seconds}\u00a0s`,
    choosing: (count: number) =>
      count > 1
        ? `${count} mises bloquées : on laisse, ou on retire la moitié ?`
        : 'Une mise bloquée : on laisse, ou on retire la moitié ?',
    bigWin: (name: string, gain: string) => `Joli coup ! ${name} gagne ${gain}.`,
    newLeader: (name: string) => `${name} prend la tête !`,
    both: (name: string, gain: string) => `${name} gagne ${gain} et prend la tête !`,
    leader: 'en tête',
    pausedHint: 'L’horloge est arrêtée.',
    fullScreen: 'Plein écran',
    desk: 'Pupitre',
    playToo: 'Jouer aussi',
    enterNumber: 'Saisir le numéro',
    newTable: 'Nouvelle table',
    emptyRail: 'Les joueurs s’installeront ici.',
    players: 'Joueurs',
  },
  {
    toPlay: 'To play',
    scan: 'Scan to take a seat',
    readyToStart: 'The table is ready.',
    closesIn: (seconds) => `${seconds}\u00a0s left`,
    choosing: (count) =>
      count > 1 ? `${count} blocked stakes: leave them, or take half?` : 'One blocked stake: leave it, or take half?',
    bigWin: (name, gain) => `What a win! ${name} gains ${gain}.`,
    newLeader: (name) => `${name} takes the lead!`,
    both: (name, gain) => `${name} gains ${gain} and takes the lead!`,
    leader: 'in the lead',
    pausedHint: 'The clock is stopped.',
    fullScreen: 'Full screen',
    desk: 'Desk',
    playToo: 'Play too',
    enterNumber: 'Enter the number',
    newTable: 'New table',
    emptyRail: 'Players will sit here.',
    players: 'Players',
  },
);
