import type { oneScreen as french } from '../fr/one-screen.ts';
import { counted } from './formats.ts';

export const oneScreen: typeof french = {
  who: 'Who plays on this screen?',
  names: 'One name a line, or a pasted list',
  seat: (count) => (count > 0 ? `Seat ${counted(count, 'player')}` : 'Seat the players'),
  addPlayers: 'Add players',
  notSeated: (name, why) => `${name}: ${why}`,
  columns: 'Columns that make the name',
  onePerCell: 'One person in each cell',
  found: 'Names to seat',
  nameNumber: (place) => `Name ${place}`,
  nobody: 'No name is ticked: tick or correct those who play.',
  tooMany: (free) => `${counted(free, 'seat')} left: the other names will wait in the list.`,
  remove: (name) => `Remove ${name}`,
  absent: 'Some players have no device connected. They can go on here, with their chips.',
  everybodyHere: 'They all play here',
  playsHere: (name) => `${name} plays here`,
  turnOf: 'Your turn,',
  takeTurn: 'Bet',
  putDown: 'Back to the players',
  pickRack: 'Touch your name, then the tapis.',
  playAs: (name) => `Bet for ${name}`,
};
