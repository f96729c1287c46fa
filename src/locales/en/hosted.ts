import type { hosted as french } from '../fr/hosted.ts';

export const hosted: typeof french = {
  kept: (days) =>
    `This site keeps your name and your bets, and erases them ${days}\u00a0days after the croupier’s last visit.`,
  asleep: 'The table has gone to sleep. Touch the screen to go on.',
  unreachable:
    'The site is not answering. If your connection works, it is down, or has used its allowance for today. Nothing is lost.',
  unreachableBriefly: 'The site is not answering. Nothing is lost: touch the screen to try again.',
  blocked: 'A VPN, or a school’s network, can also block it: try mobile data.',
};
