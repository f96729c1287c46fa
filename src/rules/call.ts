import { positionOf } from './positions.ts';
import type { Settlement, Wager } from './settlement.ts';
import { traitsOf } from './wheel.ts';

/** The croupier's set phrases. They stay in French in every language. */
export const RITUAL = {
  open: 'Faites vos jeux !',
  close: 'Rien ne va plus !',
  lastThree: 'Les trois dernières !',
  lastBall: 'La dernière !',
} as const;

export const ZERO_REMARKS = {
  blocked: 'Les pleins sont bloqués !',
  imprisoned: 'Les chances simples sont en prison !',
  halved: 'Les chances simples sont partagées !',
} as const;

/** What the croupier adds when zero has spared some stakes. */
export function zeroRemark(settled: readonly (Wager & Settlement)[]): string | undefined {
  const spared = settled.find(({ outcome }) => outcome === 'blocked' || outcome === 'halved');
  if (!spared) return undefined;
  if (spared.outcome === 'halved') return ZERO_REMARKS.halved;
  return positionOf(spared.bet).kind === 'plein' ? ZERO_REMARKS.blocked : ZERO_REMARKS.imprisoned;
}

/** The call, in the parts that a croupier pauses between. */
export function callParts(number: number): string[] {
  const traits = traitsOf(number);
  return traits ? [`${number},`, `${traits.colour},`, traits.parity, `et ${traits.size} !`] : ['Zéro !'];
}

/** What the croupier says: `7, rouge, impair et manque !` */
export function callOf(number: number): string {
  return callParts(number).join(' ');
}
