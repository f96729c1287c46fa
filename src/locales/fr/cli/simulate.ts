import { STYLES } from '../../../analysis/simulation/styles.ts';

export const simulate = {
  summary: 'simule des soirées : combien de joueurs sont éliminés, et combien peuvent encore gagner',
  nights: 'le nombre de soirées',
  players: 'le nombre de joueurs',
  styles: `les styles, séparés par des virgules et distribués à tour de rôle (tous par défaut) : ${STYLES.join(', ')}`,
  seed: 'la graine : la même donne les mêmes soirées',
  preset: 'part des réglages de la page d’accueil, et non d’une table sans plafond ni avance',
  chips: 'les jetons de départ',
  minutes: 'la durée de la partie',
  draws: 'un nombre fixe de tirages, à la place de la durée',
  drawSeconds: 'la durée d’un tirage, en secondes',
  minStake: 'la mise minimale',
  maxStake: 'la mise maximale sur une position',
  maxPerDraw: 'le plafond des mises d’un joueur par tirage',
  maxPerLastDraw: 'le plafond de chacun des trois derniers tirages',
  autoAdvances: 'les avances automatiques par joueur',
  unknownStyle: `Choisissez parmi ${STYLES.join(', ')}.`,
  tooManyStyles: (styles: number, players: number) =>
    `${styles} styles pour ${players} joueurs : retirez des styles ou augmentez --players.`,
  belowMinimum: (flag: string, minimum: number) =>
    `${flag} est inférieur à la mise minimale (${minimum}) : personne ne pourrait miser.`,
  progress: (played: number, nights: number) => `${played} soirées sur ${nights}`,
};
