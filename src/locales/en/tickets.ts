import type { tickets as french } from '../fr/tickets.ts';

export const tickets: typeof french = {
  pair: 'Move the desk to a phone',
  pairHint: 'The first phone to scan this code becomes the croupier. This screen keeps its controls.',
  paired: 'Done: the desk is on the phone.',
  unpair: 'Revoke the phones’ desk',
  unpairQuestion: 'Take the desk back?',
  unpairDetail: 'Every phone that got it by QR code loses it at once. This screen keeps it.',
  unpaired: 'No phone has the desk any more.',
  onlyOrganiser: 'Only the organiser’s screen can do that.',
  handOverTo: (name) => `${name}’s phone`,
  handOverHint: 'The phone that scans this code takes the seat, with its chips. The old device loses it.',
  handedOver: 'Done: the seat is on the phone.',
  qr: 'Single-use QR code',
  validFor: (seconds) => `Works once, for another ${seconds}\u00a0s`,
  renew: 'New QR code',
  askAgain: 'Ask the croupier for a new QR code.',
  otherSeat: 'This code is for somebody else’s seat. If you take it, you no longer play your own.',
  keepSeat: 'Keep my seat',
  changeSeat: 'Take the other seat',
  toTable: 'Go to the table',
};
