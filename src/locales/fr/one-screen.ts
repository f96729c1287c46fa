import { counted } from './formats.ts';

export const oneScreen = {
  who: 'Qui joue sur cet écran ?',
  names: 'Un nom par ligne, ou une liste collée',
  seat: (count: number) => (count > 0 ? `Installer ${counted(count, 'joueur')}` : 'Installer les joueurs'),
  addPlayers: 'Ajouter des joueurs',
  notSeated: (name: string, why: string) => `${name} : ${why}`,
  columns: 'Colonnes qui font le nom',
  onePerCell: 'Une personne par case',
  found: 'Noms à installer',
  nameNumber: (place: number) => `Nom ${place}`,
  nobody: 'Aucun nom n’est coché : cochez ou corrigez ceux qui jouent.',
  tooMany: (free: number) => `Il reste ${counted(free, 'place')} : les noms en trop attendront dans la liste.`,
  remove: (name: string) => `Retirer ${name}`,
  absent: 'Des joueurs n’ont plus d’appareil relié. Ils peuvent continuer ici, avec leurs jetons.',
  everybodyHere: 'Tous jouent ici',
  playsHere: (name: string) => `${name} joue ici`,
  turnOf: 'À vous,',
  takeTurn: 'Miser',
  putDown: 'Retour aux joueurs',
  pickRack: 'Touchez votre nom, puis le tapis.',
  playAs: (name: string) => `Miser pour ${name}`,
};
