export const main = {
  summary: 'Une soirée de roulette française, avec des jetons pour rire.',
  help: 'affiche l’aide',
  version: 'affiche la version',
  unknown: (name: string, known: string) => `La commande « ${name} » n’existe pas. Il y a : ${known}.`,
};
