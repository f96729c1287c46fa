import './bet-guide.css';
import type { JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { EXAMPLES } from '../../../rules/examples.ts';
import { positionOf } from '../../../rules/positions.ts';
import type { RuleSetName } from '../../../rules/settlement.ts';
import { useTick } from '../../platform/hooks.ts';
import { betName, betWords, formatChips } from '../../platform/language/words.ts';
import { Stacks } from '../tapis/stacks.tsx';
import { cellsCoveredBy, Glow } from '../tapis/tapis.tsx';

const SLIDE_MS = 5_000;
/** The zero rule is longer to read. */
const ZERO_SLIDES = 3;
const NOBODY = new Map();

/** Teaches one bet after another on the tapis, while people join. */
export function BetGuide({ live, rules }: { live: LiveTable; rules: RuleSetName }): JSX.Element {
  useTick(500);
  const words = betWords();
  const example = EXAMPLES[Math.floor(live.now() / SLIDE_MS) % (EXAMPLES.length + ZERO_SLIDES)];
  const bet = example?.bet ?? '0';
  const { numbers, pays } = positionOf(bet);
  return (
    <>
      <Glow cells={cellsCoveredBy(bet)} orientation="lying" />
      {example && (
        <Stacks
          orientation="lying"
          owners={NOBODY}
          bets={[{ player: '', bet, stake: 1, blocked: false, look: 'won' }]}
        />
      )}
      <p class="bet-guide" key={bet}>
        {example && <b>{betName(bet)} —</b>}
        {example ? words.guide(words.covers(numbers.length), formatChips(pays)) : words.rules[rules]}
      </p>
    </>
  );
}
