import { catalogue } from './language.ts';

export const ticketWords = catalogue(
  {
    pair: 'Passer le pupitre sur un téléphone',
    pairHint: 'Le premier téléphone qui scanne ce code devient croupier. Cet écran garde ses commandes.',
    paired: 'C’est fait : le pupitre est sur le téléphone.',
    handOverTo: (name: string) => `Le téléphone de ${name}`,
    handOverHint: 'Le téléphone qui scanne ce code prend la place, avec ses jetons. L’ancien appareil la perd.',
    handedOver: 'C’est fait : la place est sur le téléphone.',
    qr: 'QR code à usage unique',
    validFor: (seconds: number) => `Valable une seule fois, pendant encore ${seconds}\u00a0s`,
    renew: 'Nouveau QR code',
    askAgain: 'Demandez un nouveau QR code au croupier.',
    toTable: 'Aller à la table',
  },
  {
    pair: 'Move the desk to a phone',
    pairHint: 'The first phone to scan this code becomes the croupier. This screen keeps its controls.',
    paired: 'Done: the desk is on the phone.',
    handOverTo: (name) => `${name}’s phone`,
    handOverHint: 'The phone that scans this code takes the seat, with its chips. The old device loses it.',
    handedOver: 'Done: the seat is on the phone.',
    qr: 'Single-use QR code',
    validFor: (seconds) => `Works once, for another ${seconds}\u00a0s`,
    renew: 'New QR code',
    askAgain: 'Ask the croupier for a new QR code.',
    toTable: 'Go to the table',
  },
);
