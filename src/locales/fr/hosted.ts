/** What only the hosted edition says to a guest. */
export const hosted = {
  kept: (days: number) =>
    `Ce site garde votre nom et vos mises, et les efface ${days}\u00a0jours après le dernier passage du croupier.`,
  asleep: 'La table s’est mise en veille. Touchez l’écran pour reprendre.',
  unreachable:
    'Le site ne répond pas. Si votre connexion marche, il est en panne, ou a épuisé son quota de la journée. Rien n’est perdu.',
  unreachableBriefly: 'Le site ne répond pas. Rien n’est perdu : touchez l’écran pour réessayer.',
  blocked: 'Un VPN, ou le réseau d’une école, peut aussi le bloquer : essayez les données mobiles.',
};
