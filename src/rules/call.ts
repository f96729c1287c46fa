import { traitsOf } from './wheel.ts';

/** The croupier's set phrases. They stay in French in every language. */
export const RITUAL = {
  open: 'Faites vos jeux !',
  close: 'Rien ne va plus !',
  lastThree: 'Les trois dernières !',
  lastBall: 'La dernière !',
} as const;

/** The call, in the parts that a croupier pauses between. */
export function callParts(number: number): string[] {
  const traits = traitsOf(number);
  return traits ? [`${number},`, `${traits.colour},`, traits.parity, `et ${traits.size} !`] : ['Zéro !'];
}

/** What the croupier says: `7, rouge, impair et manque !` */
export function callOf(number: number): string {
  return callParts(number).join(' ');
}
