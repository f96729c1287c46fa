import type { Plan } from '../../../analysis/simulation/simulation.ts';
import { STYLES } from '../../../analysis/simulation/styles.ts';
import { MAX_STAKE } from '../../../rules/amounts.ts';

export const settle = {
  summary: 'calcule ce que paient des mises pour un numéro',
  number: 'le numéro sorti, de 0 à 36',
  bets: 'des jetons et une position, comme 10@rouge',
  notANumber: (text: string) => `« ${text} » n’est pas sur la roulette, qui va de 0 à 36.`,
  notAWager: (text: string) => `« ${text} » doit s’écrire JETONS@MISE, comme 10@rouge ou "5@cheval 4 5".`,
  notAStake: (text: string) => `La mise « ${text} » doit être un nombre entier de jetons, de 1 à ${MAX_STAKE}.`,
  header: ['Position', 'Mise', 'Résultat', 'Rendu', 'Net'],
  outcomes: { won: 'gagnée', lost: 'perdue', blocked: 'bloquée', halved: 'partagée' },
  blocked: 'Une mise bloquée : on en retire la moitié, ou on la laisse pour le prochain tirage.',
};

export const odds = {
  summary: 'donne la chance, le gain et l’avantage de la banque, en fractions exactes',
  bets: 'des positions, ou voisins, tiers… (les 161 positions par défaut)',
  choice: 'ce que le joueur fait d’une mise bloquée',
  header: ['Position', 'Gain', 'Chance', '', 'Avantage', ''],
  noEdge: 'Un avantage de 0 : la mise bloquée par le zéro est toujours laissée en jeu. Comparez avec --choice half.',
};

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
  acts: 'le nombre d’actes, chacun avec son vainqueur',
  drawSeconds: 'la durée d’un tirage, en secondes',
  minStake: 'la mise minimale',
  maxStake: 'la mise maximale sur une position',
  maxPerDraw: 'le plafond des mises d’un joueur par tirage',
  maxPerLastDraw: 'le plafond de chacun des trois derniers tirages',
  autoAdvances: 'les avances automatiques par joueur',
  unknownStyle: `Choisissez parmi ${STYLES.join(', ')}.`,
  tooManyActs: (acts: number) =>
    `Trop peu de tirages pour ${acts} actes : il en faut un par acte, et trois dans le dernier.`,
  tooManyStyles: (styles: number, players: number) =>
    `${styles} styles pour ${players} joueurs : retirez des styles ou augmentez --players.`,
  belowMinimum: (flag: string, minimum: number) =>
    `${flag} est inférieur à la mise minimale (${minimum}) : personne ne pourrait miser.`,
  progress: (played: number, nights: number) => `${played} soirées sur ${nights}`,
};

export const simulateReport = {
  night: ({ nights, players, seed, settings }: Plan, draws: number) =>
    `Soirées : ${nights.toLocaleString('fr')} (graine ${seed}). ${players} joueurs, ${settings.minutes === null ? '' : `${settings.minutes} minutes, `}${draws} tirages de ${settings.drawSeconds} s, règle ${settings.rules}.`,
  limits: ({ settings }: Plan) =>
    `Jetons : ${settings.chips}. Minimum : ${settings.minStake}. Maximum : ${settings.maxStake ?? 'aucun'}. Plafond par tirage : ${settings.maxPerDraw ?? 'aucun'}${settings.maxPerLastDraw === null ? '' : `, puis ${settings.maxPerLastDraw} aux trois derniers`}. Avances : ${settings.autoAdvances}.`,
  answer: (out: string, players: number, share: string) =>
    `Éliminés avant la fin : ${out} sur ${players} en moyenne (${share}).`,
  meaning: 'Est éliminé qui ne peut pas miser au dernier tirage et n’a plus d’avance.',
  canWin: (count: string, players: number, share: string) =>
    `Encore en course à la dernière bille : ${count} sur ${players} en moyenne (${share}).`,
  winners: (count: string, acts: number) =>
    `En ${acts} actes, joueurs différents qui gagnent un acte ou la soirée : ${count} en moyenne.`,
  canWinMeaning: 'Est en course qui atteindrait le score du premier avec la meilleure mise permise.',
  header: ['Style', 'Joueurs', 'Éliminés', 'Minute médiane', 'En course', 'Avances', 'Avantage (IC 95 %)', 'Exact'],
  all: 'tous',
  noInterval: 'Un avantage sans intervalle n’est pas fiable : trop peu de soirées, ou des mises sans limite.',
  when: 'Part des joueurs éliminés, selon la minute :',
};
