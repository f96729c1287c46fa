import { type Kind, POSITIONS } from '../../rules/positions.ts';
import type { Wager } from '../../rules/settlement.ts';
import type { Random } from '../context.ts';
import { totalOf } from '../queries.ts';
import { pick } from '../random.ts';
import { drawBudget, type Settings } from '../settings.ts';
import type { BotStyle, Player } from '../state.ts';

const NAMES = [
  'Gaston',
  'Colette',
  'Anatole',
  'Odette',
  'Firmin',
  'Sidonie',
  'Hector',
  'Berthe',
  'Prosper',
  'Irène',
  'Victor',
  'Yvonne',
];

export function botName(index: number): string {
  const name = NAMES[index % NAMES.length] ?? '';
  return index < NAMES.length ? name : `${name} ${Math.floor(index / NAMES.length) + 1}`;
}

const idsOf = (...kinds: Kind[]): string[] => POSITIONS.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id);
const EVEN_CHANCES = idsOf('chance-simple');
const LONG_SHOTS = idsOf('plein', 'cheval');
const THIRDS = idsOf('colonne', 'douzaine', 'deux-colonnes', 'deux-douzaines');
const BLOCKS = idsOf('transversale', 'carre', 'sixain');

export type BotMind = Pick<Player, 'seat' | 'chips' | 'previous' | 'previousNet'>;

/** What a style would like to stake, given a unit of a fiftieth of the starting chips. */
type Wish = (bot: BotMind, unit: number, random: Random) => Wager[];

const WISHES: Record<BotStyle, Wish> = {
  flat: (_bot, unit, random) => [{ bet: pick(EVEN_CHANCES, random), stake: 2 * unit }],
  'long-shot': (_bot, unit, random) => [0, 1, 2].map(() => ({ bet: pick(LONG_SHOTS, random), stake: unit })),
  martingale: ({ seat, previous, previousNet }, unit) => [
    { bet: seat % 2 === 0 ? 'rouge' : 'noir', stake: previousNet < 0 ? 2 * totalOf(previous) : unit },
  ],
  spread: (_bot, unit, random) => [
    { bet: pick(THIRDS, random), stake: 2 * unit },
    { bet: pick(BLOCKS, random), stake: unit },
  ],
  'lucky-number': ({ seat }, unit) => [{ bet: String(1 + ((seat * 5 + 6) % 36)), stake: unit }],
};

/** A bot's stakes for one draw, cut down to its chips and to the table's limits. */
export function botStakes(style: BotStyle, bot: BotMind, settings: Settings, random: Random): Wager[] {
  const unit = Math.max(settings.minStake, Math.round(settings.chips / 50));
  let budget = drawBudget(bot.chips, settings.maxPerDraw);
  const stakes: Wager[] = [];
  for (const wish of WISHES[style](bot, unit, random)) {
    const stake = Math.min(wish.stake, budget, settings.maxStake ?? budget);
    if (stake < settings.minStake || stakes.some(({ bet }) => bet === wish.bet)) continue;
    stakes.push({ bet: wish.bet, stake });
    budget -= stake;
  }
  return stakes;
}

export function botChoice(style: BotStyle): 'half' | 'leave' {
  return style === 'flat' || style === 'long-shot' ? 'half' : 'leave';
}
