// The model's own arithmetic, from docs/organiser/rules.md. It shares no code with src/rules.

const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
const ALL = Array.from({ length: 36 }, (_, index) => index + 1);

const NAMED: Record<string, number[]> = {
  rouge: RED,
  noir: ALL.filter((number) => !RED.includes(number)),
  pair: ALL.filter((number) => number % 2 === 0),
  impair: ALL.filter((number) => number % 2 === 1),
  manque: ALL.slice(0, 18),
  passe: ALL.slice(18),
  P12: ALL.slice(0, 12),
  M12: ALL.slice(12, 24),
  D12: ALL.slice(24),
  C1: ALL.filter((number) => number % 3 === 1),
  C2: ALL.filter((number) => number % 3 === 2),
  C3: ALL.filter((number) => number % 3 === 0),
};

/** What goes back to the owner of a stake, or `blocked` if it stays on the tapis. */
export function payout(
  { bet, stake, blocked }: { bet: string; stake: number; blocked: boolean },
  number: number,
  rules: string,
): number | 'blocked' {
  const covered = bet.split('-').flatMap((part) => NAMED[part] ?? Number(part));
  if (covered.includes(number)) return blocked && rules === 'prison' ? stake : (stake * 36) / covered.length;
  if (number !== 0) return 0;
  if (rules === 'salon' && covered.length === 1) return 'blocked';
  if (rules === 'prison' && covered.length === 18) return 'blocked';
  return rules === 'partage' && covered.length === 18 ? stake / 2 : 0;
}
