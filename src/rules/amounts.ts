// Every amount is a multiple of ½, which a double holds exactly up to 2^52. Nothing is ever rounded.

/** The most that may stand on one position: it keeps any night's totals far inside the exact range. */
export const MAX_STAKE = 1_000_000_000;

export function isStake(stake: number): boolean {
  return Number.isInteger(stake) && stake >= 1 && stake <= MAX_STAKE;
}

/** A stake as typed, or `null` unless it is a whole number of chips in plain digits. */
export function parseStake(text: string): number | null {
  const stake = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  return isStake(stake) ? stake : null;
}

/** An amount as people read it: `86½`, `½`, `−3`. */
export function formatChips(amount: number): string {
  if (!Number.isInteger(amount * 2)) throw new RangeError(`${amount} is not a whole number of half chips.`);
  const whole = Math.floor(Math.abs(amount));
  const half = Number.isInteger(amount) ? '' : '½';
  return `${amount < 0 ? '−' : ''}${whole === 0 && half ? '' : whole}${half}`;
}

/** A gain or a loss, with its sign: `+7½`. */
export function formatNet(amount: number): string {
  return `${amount > 0 ? '+' : ''}${formatChips(amount)}`;
}
