import './racetrack.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findAnnounced } from '../../../rules/announced.ts';
import { positionOf } from '../../../rules/positions.ts';
import { POCKETS, traitsOf } from '../../../rules/wheel.ts';
import { betName, betWords, common } from '../../platform/language/words.ts';

// A grid of six columns and 18 rows. The wheel runs clockwise round it, with the zero at the top.
const SIDE = 16;
const SECTIONS = { 'jeu-zero': '2 / 4', voisins: '4 / 9', orphelins: '9 / 13', tiers: '13 / 18' };
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function gridAreaOf(number: number): string {
  const place = (POCKETS.indexOf(number) + 2) % POCKETS.length;
  if (place < 3) return `1 / ${1 + 2 * place} / 2 / span 2`;
  if (place < 3 + SIDE) return `${place - 1} / 6`;
  if (place < 5 + SIDE) return `18 / ${place === 3 + SIDE ? 4 : 1} / 19 / span 3`;
  return `${POCKETS.length + 1 - place} / 1`;
}

function numbersOf(id: string | undefined): number[] {
  return findAnnounced(id ?? '')?.wagers.flatMap(({ bet }) => positionOf(bet).numbers) ?? [];
}

/** The announced bets, on the numbers in the order of the wheel. */
export function Racetrack({ stake, onPlace }: { stake: number; onPlace: (bet: string) => void }): JSX.Element {
  const words = betWords();
  const [aimed, setAimed] = useState<string>();
  const lit = numbersOf(aimed);
  const costOf = (id: string): string => common().chips(stake * (findAnnounced(id)?.chips ?? 0));
  const announcing = (id: string): JSX.IntrinsicElements['button'] & { 'data-announce': string } => ({
    'data-announce': id,
    'aria-label': `${betName(id)} ${costOf(id)}`,
    onClick: () => onPlace(id),
    onPointerEnter: () => setAimed(id),
    onFocus: () => setAimed(id),
  });

  return (
    <div class="announced">
      <div class="racetrack">
        {Object.entries(SECTIONS).map(([id, rows]) => (
          <button key={id} type="button" class="section" style={{ gridRow: rows }} {...announcing(id)}>
            {betName(id)} <small>{costOf(id)}</small>
          </button>
        ))}
        {POCKETS.map((number) => (
          <button
            key={number}
            type="button"
            class={`${traitsOf(number)?.colour ?? 'zero'}${lit.includes(number) ? ' covered' : ''}`}
            style={{ gridArea: gridAreaOf(number) }}
            {...announcing(`voisins-${number}`)}
          >
            {number}
          </button>
        ))}
      </div>
      <div class="finales">
        <b>{words.finales}</b>
        {DIGITS.map((digit) => (
          <button key={digit} type="button" class="button square" {...announcing(`finale-${digit}`)}>
            {digit}
          </button>
        ))}
        <p class="hint">{words.racetrackHint(costOf('voisins-0'))}</p>
      </div>
    </div>
  );
}
