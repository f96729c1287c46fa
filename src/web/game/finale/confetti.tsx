import './confetti.css';
import type { JSX } from 'preact';
import { seededRandom } from '../../../table/random.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { chipColour } from '../chips/colours.ts';

const PIECES = 70;

/** One shower, as the winner steps up. It ends by itself, and leaves the ranking clear. */
export function Confetti(): JSX.Element {
  const random = seededRandom(1);
  const pieces = Array.from({ length: PIECES }, (_, index) => ({
    left: `${random(100)}%`,
    background: index % 2 === 0 ? 'var(--gold)' : chipColour(random(MAX_PLAYERS)),
    animationDelay: `${random(2_200)}ms`,
    animationDuration: `${3_000 + random(2_000)}ms`,
    '--drift': `${random(24) - 12}em`,
    '--turns': `${2 + random(5)}turn`,
  }));
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
