// Plays many seeded nights, and keeps only running totals.

import { edgeOf } from '../../rules/odds.ts';
import { POSITIONS } from '../../rules/positions.ts';
import { POCKETS } from '../../rules/wheel.ts';
import type { Random } from '../../table/context.ts';
import { settingsInForce, totalOf } from '../../table/queries.ts';
import { seededRandom } from '../../table/random.ts';
import { endsAct, mayEndAct } from '../../table/ritual/acts.ts';
import { INTERVAL_MS, LAST_DRAWS, RESULT_MS, timeForLastThree } from '../../table/ritual/timing.ts';
import { drawBudget, highestStake, MAX_PLAYERS, type Settings } from '../../table/settings.ts';
import { emptyTable, type Table } from '../../table/state.ts';
import { EdgeMeter, type MeasuredEdge } from './edge.ts';
import { SimulatedPlayer } from './player.ts';
import type { Strategy } from './styles.ts';

export interface Plan {
  /** With a clock or a number of draws. */
  readonly settings: Settings;
  readonly nights: number;
  readonly players: number;
  /** Dealt to the seats in turn. There are no more of them than players. */
  readonly strategies: readonly Strategy[];
  readonly seed: number;
}

export interface Figures {
  /** Seats in one night. */
  readonly players: number;
  /** The share of players who cannot bet at the last draw, and have no advance left. */
  readonly out: number;
  /** The share of players whose best bet at the last ball would take them to the leader's score, or past it. */
  readonly canWin: number;
  /** Among those who are out. */
  readonly medianMinuteOut: number | null;
  /** Per player and night. */
  readonly advances: number;
  /** `exact` is the mean of the positions' exact edges, weighted by what was staked on each. */
  readonly edge: MeasuredEdge & { readonly exact: number };
  /** For each draw, how many players over all the nights bet no more from that draw on. */
  readonly outByDraw: readonly number[];
}

export interface Forecast {
  readonly draws: number;
  /** How many different players win an act or the night, on average. Equal gains share a victory. */
  readonly winners: number;
  readonly all: Figures;
  readonly styles: readonly (Figures & { readonly style: string })[];
}

/** How many draws have been played when each act ends, by the table's own rules at a steady pace. */
export function actEndsOf(settings: Settings): number[] {
  const history: number[] = [];
  const ends: number[] = [];
  const endsAt = (settings.minutes ?? 0) * 60_000;
  const start = { ...emptyTable('', settings), history, startedAt: 0, endsAt };
  const table = (): Table => ({ ...start, act: ends.length + 1, actFrom: ends.at(-1) ?? 0 });
  const now = (): number => history.length * settings.drawSeconds * 1000 + ends.length * INTERVAL_MS;
  while (!timeForLastThree(table(), now())) {
    history.push(0);
    if (endsAct(table(), now() - RESULT_MS)) ends.push(history.length);
  }
  if (mayEndAct(table())) ends.push(history.length);
  return [...ends, settings.draws ?? history.length + LAST_DRAWS];
}

/** How many draws are set, or else how many the clock allows. */
export function drawsOf(settings: Settings): number {
  return actEndsOf(settings).at(-1) ?? 0;
}

interface Seat {
  readonly player: SimulatedPlayer;
  readonly staked: number;
  readonly expectedLoss: number;
  /** Before the last ball. */
  readonly score: number;
  /** The highest score that the last ball could bring. */
  readonly reach: number;
  /** The gain of each act, and then of the night. */
  readonly gains: readonly number[];
}

/** Players share nothing but the numbers, so each can play the whole night in turn. */
function playNight(
  player: SimulatedPlayer,
  numbers: readonly number[],
  settingsByDraw: readonly Settings[],
  actEnds: readonly number[],
  edges: ReadonlyMap<string, number>,
  random: Random,
): Seat {
  let staked = 0;
  let expectedLoss = 0;
  let score = 0;
  let reach = 0;
  let draw = 0;
  const start = player.score();
  const scores: number[] = [];
  for (const number of numbers) {
    const settings = settingsByDraw[draw] as Settings;
    const stakes = player.bet(draw++, settings, random);
    if (draw === numbers.length) {
      score = player.score() + totalOf(stakes);
      reach = score + bestGain(player.chips + totalOf(stakes), settings);
    }
    for (const { bet, stake } of stakes) {
      staked += stake;
      expectedLoss += stake * (edges.get(bet) as number);
    }
    player.collect(number, stakes);
    if (draw === actEnds[scores.length] && draw < numbers.length) scores.push(player.score());
  }
  player.cashOut();
  const byAct = [...scores, player.score()].map((atEnd, act) => atEnd - (scores[act - 1] ?? start));
  return { player, staked, expectedLoss, score, reach, gains: [...byAct, player.score() - start] };
}

function countWinners(seats: readonly Seat[]): number {
  const best = seats[0]?.gains.map((_, nth) => Math.max(...seats.map(({ gains }) => gains[nth] as number)));
  return seats.filter(({ gains }) => gains.some((gain, nth) => gain === best?.[nth])).length;
}

class Tally {
  private readonly settings: Settings;
  private readonly outByDraw: number[];
  private readonly meter = new EdgeMeter();
  private seats = 0;
  private nights = 0;
  private advances = 0;
  private canWin = 0;
  private expectedLoss = 0;

  constructor(settings: Settings, draws: number) {
    this.settings = settings;
    this.outByDraw = new Array<number>(draws).fill(0);
  }

  addNight(seats: readonly Seat[], lead: number): void {
    let staked = 0;
    let lost = 0;
    for (const seat of seats) {
      const { chips, advanced, autoAdvances, outSince } = seat.player;
      staked += seat.staked;
      lost += this.settings.chips + advanced - chips;
      this.expectedLoss += seat.expectedLoss;
      if (seat.reach >= lead) this.canWin += 1;
      this.advances += autoAdvances;
      if (outSince !== null) this.outByDraw[outSince] = (this.outByDraw[outSince] ?? 0) + 1;
    }
    this.nights += 1;
    this.seats += seats.length;
    this.meter.addNight(staked, lost);
  }

  read(runaway: boolean): Figures {
    const { outByDraw, seats, meter } = this;
    const out = outByDraw.reduce((sum, count) => sum + count, 0);
    let seen = 0;
    const medianDraw = outByDraw.findIndex((count) => {
      seen += count;
      return seen >= out / 2;
    });
    return {
      players: seats / this.nights,
      out: out / seats,
      canWin: this.canWin / seats,
      medianMinuteOut: out === 0 ? null : (medianDraw * this.settings.drawSeconds) / 60,
      advances: this.advances / seats,
      edge: { ...meter.read(runaway), exact: this.expectedLoss / meter.staked },
      outByDraw,
    };
  }
}

function exactEdges({ rules }: Settings, { choice }: Strategy): Map<string, number> {
  return new Map(
    POSITIONS.map(({ id }) => {
      const [kept, staked] = edgeOf(id, rules, choice);
      return [id, kept / staked];
    }),
  );
}

/** Whether no limit keeps a player's stakes within the starting chips. */
function runsAway({ chips, maxStake, maxPerDraw }: Settings, { compounds = false }: Strategy): boolean {
  return compounds && [maxStake, maxPerDraw].every((limit) => limit === null || limit > chips);
}

export function simulate(plan: Plan, afterNight?: (played: number) => void): Forecast {
  const { settings, nights, players, strategies, seed } = plan;
  const table = emptyTable('', settings);
  const actEnds = actEndsOf(settings);
  const draws = drawsOf(settings);
  const settingsByDraw = Array.from({ length: draws }, (_, draw) =>
    settingsInForce({ settings, drawsLeft: draws - draw > LAST_DRAWS ? null : draws - draw }),
  );
  const random = seededRandom(seed);
  const all = new Tally(settings, draws);
  const groups = strategies.map((strategy, index) => ({
    strategy,
    edges: exactEdges(settings, strategy),
    places: Array.from({ length: players }, (_, place) => place).filter((place) => place % strategies.length === index),
    tally: new Tally(settings, draws),
  }));

  let winners = 0;
  for (let night = 1; night <= nights; night++) {
    const numbers = Array.from({ length: draws }, () => random(POCKETS.length));
    const played = groups.map(({ strategy, edges, places, tally }) => ({
      tally,
      seats: places.map((place) =>
        playNight(
          new SimulatedPlayer(table, place % MAX_PLAYERS, strategy),
          numbers,
          settingsByDraw,
          actEnds,
          edges,
          random,
        ),
      ),
    }));
    const everybody = played.flatMap(({ seats }) => seats);
    const lead = Math.max(...everybody.map(({ score }) => score));
    for (const { tally, seats } of played) tally.addNight(seats, lead);
    all.addNight(everybody, lead);
    winners += countWinners(everybody);
    afterNight?.(night);
  }
  const styles = groups.map(({ strategy, tally }) => ({
    style: strategy.name,
    ...tally.read(runsAway(settings, strategy)),
  }));
  return {
    draws,
    winners: winners / nights,
    all: all.read(strategies.some((strategy) => runsAway(settings, strategy))),
    styles,
  };
}

/** No number is in more positions than one in the middle of the tapis. The best payouts come first. */
const PAYOUTS_ON_17 = POSITIONS.filter(({ numbers }) => numbers.includes(17))
  .map(({ pays }) => pays)
  .sort((a, b) => b - a);

/** The most that one ball can bring to a player who holds `chips`. */
export function bestGain(chips: number, { minStake, maxStake, maxPerDraw }: Settings): number {
  let budget = drawBudget(chips, maxPerDraw);
  let gain = 0;
  for (const pays of PAYOUTS_ON_17) {
    if (budget < minStake) break;
    const stake = Math.min(budget, highestStake(maxStake));
    gain += pays * stake;
    budget -= stake;
  }
  return gain;
}
