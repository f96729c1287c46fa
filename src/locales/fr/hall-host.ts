import { counted } from './formats.ts';

/** What the organiser's screens say of a hall and its final. */
export const hallHost = {
  people: 'Combien de personnes attendez-vous ?',
  upTo: (seats: number) => `${seats} ou moins`,
  notANumber: 'Écrivez le nombre de personnes en chiffres, par exemple 30.',
  openHall: (tables: number) => `Ouvrir une salle de ${tables} tables`,
  seats: (seats: number) => `${seats} places, une seule roulette et un seul QR code.`,
  othersWatch: 'Les autres regardent, et devinent la couleur.',
  ready: 'La salle est prête.',
  race: 'Course des tables',
  addTable: 'Ajouter une table',
  tableName: 'Nom de la table',
  name: 'Nommer',
  nobody: 'Personne ne porte ce nom.',
  moveTo: 'Changer de table',
  willMove: (table: string) => `Après ce tirage : ${table}`,
  cards: 'Imprimer le QR code de chaque table',
  callFinal: 'Lancer la finale',
  finalSeats: 'Places en finale',
  finalDetail: (draws: number) =>
    `Les finalistes repartent avec leurs jetons de départ, pour ${draws} tirages. Les autres les soutiennent depuis leur téléphone.`,
  allThrough: (count: number) => `Avec les ex æquo, ils seront ${count}.`,
  lotsAhead: (seats: number, among: number) => `${counted(seats, 'place')} à tirer au sort entre ${among} ex æquo.`,
  lots: (among: number) => `Tirage au sort entre ${among} ex æquo`,
  byLot: 'au sort',
  finalists: 'Les finalistes',
  backHint: 'Soutenez le vôtre depuis votre téléphone !',
  backers: (count: number) => counted(count, 'soutien'),
  giveSeats: (waiting: number) => `Laisser la place à ceux qui attendent (${waiting})`,
  backToTables:
    'Chacun retrouve sa table et ses jetons de départ. Les classements restent dans « Parties précédentes ».',
};
