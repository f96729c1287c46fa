import type { Wager } from './settlement.ts';
import { POCKETS } from './wheel.ts';

/** A shorthand for several positions. */
export interface AnnouncedBet {
  readonly id: string;
  /** How many chips it takes. */
  readonly chips: number;
  /** Its positions, each once, with `stake` counting the chips that go there. */
  readonly wagers: readonly Wager[];
}

/** A position that is listed twice takes two chips. */
function announced(id: string, bets: readonly (string | number)[]): AnnouncedBet {
  const wagers = [...new Set(bets)].map((bet) =>
    Object.freeze({ bet: String(bet), stake: bets.filter((each) => each === bet).length }),
  );
  return Object.freeze({ id, chips: bets.length, wagers: Object.freeze(wagers) });
}

const NUMBERS = POCKETS.map((_, number) => number);

function withNeighbours(number: number): number[] {
  return [-2, -1, 0, 1, 2].flatMap((step) => POCKETS.at((POCKETS.indexOf(number) + step) % POCKETS.length) ?? []);
}

export const ANNOUNCED_BETS: readonly AnnouncedBet[] = Object.freeze([
  announced('voisins', ['0-2-3', '0-2-3', '25-26-28-29', '25-26-28-29', '4-7', '12-15', '18-21', '19-22', '32-35']),
  announced('tiers', ['5-8', '10-11', '13-16', '23-24', '27-30', '33-36']),
  announced('orphelins', ['1', '6-9', '14-17', '17-20', '31-34']),
  announced('jeu-zero', ['0-3', '12-15', '26', '32-35']),
  ...NUMBERS.slice(0, 10).map((digit) =>
    announced(
      `finale-${digit}`,
      NUMBERS.filter((number) => number % 10 === digit),
    ),
  ),
  ...NUMBERS.map((number) => announced(`voisins-${number}`, withNeighbours(number))),
]);

const BY_ID = new Map(ANNOUNCED_BETS.map((each) => [each.id, each]));

export function findAnnounced(id: string): AnnouncedBet | undefined {
  return BY_ID.get(id);
}

/** What `stake` a chip puts on each of its positions. */
export function wagersOf({ wagers }: AnnouncedBet, stake: number): Wager[] {
  return wagers.map((each) => ({ bet: each.bet, stake: each.stake * stake }));
}
