import type { network as french } from '../fr/network.ts';

export const network: typeof french = {
  crowd:
    'More than nine phones need a router’s Wi-Fi: a phone’s hotspot carries only about ten devices. If your guests have internet, the hosted edition takes them on any network: the guide says how to get it.',
  noPhone: 'A phone cannot get in?',
  causes: [
    ['Another Wi-Fi', 'It must be on the same network as this computer.'],
    ['A guest network', 'It isolates devices. A phone’s hotspot will do for up to nine phones.'],
    ['The firewall', 'Allow Node.js. That often takes an administrator: if not, play on this one screen.'],
    ['Mobile data', 'Turn it off, and any VPN too.'],
  ],
  evenings: [
    ['A phone is enough.', 'Show the QR code, and play too. A TV joins with the code.'],
    ['With friends far away.', 'Send the link: each sees the wheel and hears the croupier.'],
    ['A whole room.', 'One QR code, on any network.'],
  ],
  offline: 'No internet? Install the app',
  invite: 'Invite your players',
  onTv: (site) => `On a TV: open ${site}, type this code, then choose “This screen is the TV”.`,
  linksHint: 'These links open from anywhere, and do not give the desk.',
  noToken:
    'This browser does not have the croupier’s key, or no longer has it. It is in the one that opened the table.',
  erases: (date) => `This table will be erased on ${date}, unless you come back to it before then.`,
};
