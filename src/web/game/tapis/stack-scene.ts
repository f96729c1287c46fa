// What stands where on the tapis, and how it moves.
import { formatChips } from '../../../rules/amounts.ts';
import { totalOf } from '../../../table/queries.ts';
import type { Owner } from '../chips/chip.tsx';
import { chipColour } from '../chips/colours.ts';
import { type ShownWager, SWEEP_MS } from '../ritual/reveal.ts';
import type { ChipFigure } from './figures.ts';
import { ALONG, boxOf, CELLS, chipSpotsOn, type Orientation, type Point } from './geometry.ts';
import { isOnLine, roomTotals, TOTALS_OWNERS } from './room-totals.ts';
import { simpleChipSpotsOn } from './simple-geometry.ts';
import type { Scene, Sprite, Surface } from './sprite-canvas.tsx';

export interface Stakes {
  readonly orientation: Orientation;
  readonly bets: readonly ShownWager[];
  readonly owners: ReadonlyMap<string, Owner>;
  /** Whether each chip carries its owner's initials. */
  readonly signed?: boolean;
  /** One total on each position, whoever the stakes belong to. */
  readonly summed?: boolean;
  /** On the simple tapis, which leaves out the stakes that it has no box for. */
  readonly simple?: boolean;
}

/** One chip, or a pile that shows its total. */
interface Stack extends Point {
  readonly bet: string;
  readonly look: ShownWager['look'];
  readonly figure: ChipFigure;
  /** It stands beside the name of its box, and does not hide it. */
  readonly aside?: boolean;
}

export interface TimedStack extends Stack {
  /** When it took its look. */
  readonly since: number;
  /** Nothing stood there before. */
  readonly isNew: boolean;
}

/** How many chips show their edge under the top of a pile. */
const EDGES = 3;
const SET_DOWN_MS = 160;
const PAY_MS = 500;
/** The scale of a chip that shares a box with its number, or stands on a line next to one that does. */
const BESIDE_NUMBER = 0.8;
const OPACITIES = { pending: 0.75, leaving: 0.75, won: 1, paid: 1, lost: 0.55, raked: 0.9 };
/** The boxes whose name a chip hides. */
const NAMED = new Set(CELLS.filter(({ dv }) => dv === 1).map(({ id }) => id));

const isLosing = ({ look }: Pick<ShownWager, 'look'>): boolean => look === 'lost' || look === 'raked';

/** A pile stays as long as any of it does. */
function lookOf(rows: readonly ShownWager[]): Stack['look'] {
  if (rows.every(({ look }) => look === 'leaving')) return 'leaving';
  if (rows.some(({ look }) => look === 'pending' || look === 'leaving')) return 'pending';
  return (rows.find((row) => !isLosing(row)) ?? rows[0])?.look;
}

function markOf(look: Stack['look']): ChipFigure['mark'] {
  if (look === 'won' || look === 'paid') return 'lit';
  return look === 'pending' || look === 'leaving' ? look : undefined;
}

function figureOf(rows: readonly ShownWager[], { owners, signed, summed }: Stakes): ChipFigure {
  const ownerOf = (player: string): Owner | undefined => (summed ? TOTALS_OWNERS : owners).get(player);
  const players = [...new Set(rows.map(({ player }) => player))].map(ownerOf);
  const blocked = rows.some((row) => row.blocked);
  const dot = rows.some((row) => row.dot);
  return {
    kind: 'chip',
    colours: players.map((owner) => chipColour(owner?.seat)),
    edges: rows.length > 1 ? rows.slice(0, EDGES).map(({ player }) => chipColour(ownerOf(player)?.seat)) : [],
    sign: players.length > 1 ? `×${players.length}` : signed ? players[0]?.initials : undefined,
    amount: dot ? undefined : formatChips(totalOf(rows)),
    blocked,
    plain: summed && !blocked,
    // Smaller among the numbers, so that a full tapis hides none, and no total is taken for one.
    size: dot ? 0.27 : summed && rows.some((row) => isOnLine(row) || NAMED.has(row.bet)) ? 0.74 : 1,
    mark: markOf(lookOf(rows)),
  };
}

/** From the bottom up: the losing chips, then the others, then those that win. */
export function stacksOf(stakes: Stakes): Stack[] {
  const byPosition = new Map<string, ShownWager[]>();
  for (const row of stakes.bets) byPosition.set(row.bet, [...(byPosition.get(row.bet) ?? []), row]);
  const spotsOn = (bet: string, count: number): Point[] =>
    stakes.simple ? simpleChipSpotsOn(bet, stakes.orientation) : chipSpotsOn(bet, count, stakes.orientation);
  const stacks = [...(stakes.summed ? roomTotals(byPosition) : byPosition)].flatMap(([bet, all]) =>
    spotsOn(bet, all.length).map((spot, index, spots): Stack => {
      const rows = spots.length === 1 ? all : all.slice(index, index + 1);
      return { bet, ...spot, look: lookOf(rows), figure: figureOf(rows, stakes), aside: stakes.simple };
    }),
  );
  const heightOf = (stack: Stack): number => (isLosing(stack) ? 0 : stack.figure.mark === 'lit' ? 2 : 1);
  return stacks.sort((a, b) => heightOf(a) - heightOf(b) || a.v - b.v || a.u - b.u);
}

/** Notes when each stack took its look. With nothing `before`, those that only stand there always have. */
export function timed(stacks: readonly Stack[], before: readonly TimedStack[] | undefined, now: number): TimedStack[] {
  const known = new Map(before?.map((stack) => [`${stack.u} ${stack.v}`, stack]));
  return stacks.map((stack) => {
    const last = known.get(`${stack.u} ${stack.v}`);
    if (last && last.look === stack.look) return { ...stack, since: last.since, isNew: last.isNew };
    return { ...stack, since: before || stack.look ? now : Number.NEGATIVE_INFINITY, isNew: !last };
  });
}

/** How far a stack is through the movement that its look starts with: below 0 in flight, and 1 at rest. */
function progressOf({ look, since, isNew }: TimedStack, { flightMs }: Surface, now: number): number {
  if (!look) return Math.min(1, (now - since - (isNew ? flightMs : 0)) / SET_DOWN_MS);
  return look === 'paid' || look === 'raked' ? Math.min(1, (now - since) / (look === 'paid' ? PAY_MS : SWEEP_MS)) : 1;
}

function scaleOf({ look }: Stack, progress: number): number {
  if (look === 'paid') return 1 + 0.7 * Math.sin(Math.PI * progress ** 0.66);
  return look ? 1 : 1 + 0.35 * (1 - progress) ** 2;
}

/** A brass head behind the chips. On a lying tapis, a long handle draws it toward the zero. */
function rakeAt(progress: number, orientation: Orientation, { width, height, chip }: Surface): Sprite[] {
  const [wide, high] = [(100 * width) / chip, (100 * height) / chip];
  const opacity = Math.min(1, 12 * (1 - progress));
  if (orientation === 'upright') {
    const y = (1 - progress) * height + 0.6 * chip;
    return [{ figure: { kind: 'brass', width: wide, height: 20 }, x: width / 2, y, opacity }];
  }
  const [x, y] = [(1 - progress) * width + 0.7 * chip, height / 2];
  return [
    { figure: { kind: 'wood', width: 1.1 * wide, height: 26 }, x: x - 0.55 * width, y, opacity },
    { figure: { kind: 'brass', width: 140, height: 28 }, x: x - 0.8 * chip, y, opacity },
    { figure: { kind: 'brass', width: 40, height: 1.06 * high }, x, y, opacity },
  ];
}

/** At an infinite `now`, every movement is over. */
export function sceneOf(stacks: readonly TimedStack[], orientation: Orientation, surface: Surface, now: number): Scene {
  const [plates, chips, tags]: [Sprite[], Sprite[], Sprite[]] = [[], [], []];
  let rake: number | undefined;
  for (const stack of stacks) {
    const { bet, look, figure, u } = stack;
    const progress = progressOf(stack, surface, now);
    if (progress < 0 || (look === 'raked' && progress === 1)) continue;
    if (look === 'raked') rake = progress;
    // A losing chip stays until the rake reaches it, and then goes with it.
    const box = boxOf({ u, v: look === 'raked' ? Math.min(stack.v, (1 - progress) * ALONG) : stack.v }, orientation);
    const [x, y] = [box.x * surface.width, box.y * surface.height];
    const chip = { figure, x, y, scale: scaleOf(stack, progress), opacity: look && OPACITIES[look] };
    const isNamed = NAMED.has(bet) && !stack.aside && look !== 'raked';
    if (orientation === 'upright') {
      chips.push(chip);
      if (isNamed) tags.push({ figure: { kind: 'tag', name: bet }, x: x - 0.82 * surface.chip, y });
    } else if (isNamed) {
      // The room reads this tapis from afar, so the number keeps its size, and shares its box with the chip.
      plates.push({ figure: { kind: 'plate', name: bet }, x, y });
      chips.push({ ...chip, y: y + 0.3 * surface.chip, scale: chip.scale * BESIDE_NUMBER });
      tags.push({ figure: { kind: 'name', name: bet }, x, y: y - 0.31 * surface.chip });
    } else {
      const isSqueezed = stacks.some((other) => other.v === stack.v && Math.abs(other.u - u) === 0.5);
      chips.push(isSqueezed ? { ...chip, scale: chip.scale * BESIDE_NUMBER } : chip);
    }
  }
  return {
    sprites: [...plates, ...chips, ...tags, ...(rake === undefined ? [] : rakeAt(rake, orientation, surface))],
    moving: stacks.some((stack) => progressOf(stack, surface, now) < 1),
  };
}
