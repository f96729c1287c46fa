export const sound = {
  status: {
    on: 'Son activé',
    muted: 'Son coupé',
    locked: 'Cliquez n’importe où pour activer le son',
    'no-output': 'Pas de son : branchez des haut-parleurs, puis rechargez la page',
    elsewhere: 'Le son vient d’un autre onglet',
    unavailable: 'Ce navigateur ne peut pas jouer de son',
  },
};
