export const commands = {
  pending: (what: string) => `En attente : ${what}.`,
  refused: (what: string) => `Pas fait : ${what}.`,
  bet: (stake: number, bet: string) => `mise de ${stake} (${bet})`,
  number: (number: number) => `numéro ${number}`,
  advance: (chips: number) => `avance de ${chips}`,
  quoted: (label: string) => `« ${label} »`,
  guess: 'pronostic',
  other: 'dernière action',
};
