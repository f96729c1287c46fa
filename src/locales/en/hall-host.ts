import type { hallHost as french } from '../fr/hall-host.ts';
import { counted } from './formats.ts';

export const hallHost: typeof french = {
  people: 'How many people do you expect?',
  upTo: (seats) => `${seats} or fewer`,
  notANumber: 'Write the number of people in figures, such as 30.',
  openHall: (tables) => `Open a hall of ${tables} tables`,
  seats: (seats) => `${seats} seats, one wheel and one QR code.`,
  othersWatch: 'The others watch, and guess the colour.',
  ready: 'The hall is ready.',
  race: 'The tables’ race',
  addTable: 'Add a table',
  tableName: 'Name of the table',
  name: 'Name it',
  nobody: 'Nobody has that name.',
  moveTo: 'Move to another table',
  willMove: (table) => `After this draw: ${table}`,
  cards: 'Print each table’s QR code',
  callFinal: 'Start the final',
  finalSeats: 'Seats in the final',
  finalDetail: (draws) =>
    `The finalists begin again with their starting chips, for ${draws} draws. The others back them from their phones.`,
  allThrough: (count) => `With those who are tied, there will be ${count}.`,
  lotsAhead: (seats, among) => `${counted(seats, 'seat')} to be drawn by lot among ${among} who are tied.`,
  lots: (among) => `Lots drawn among ${among} who were tied`,
  byLot: 'by lot',
  finalists: 'The finalists',
  backHint: 'Back yours from your phone!',
  backers: (count) => counted(count, 'backer'),
  giveSeats: (waiting) => `Give the seats to those who wait (${waiting})`,
  backToTables: 'Everybody is back at their table with their starting chips. The rankings stay in “Earlier games”.',
};
