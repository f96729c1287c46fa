import type { JSX } from 'preact';
import type { Debrief } from '../../../../analysis/story/debrief.ts';
import { expectationOf, overPockets, stakedByPosition, workedSum } from '../../../../analysis/story/expectation.ts';
import { oddsOf } from '../../../../rules/odds.ts';
import { POSITIONS } from '../../../../rules/positions.ts';
import { betName, debriefWords, formatNet } from '../../../platform/language/words.ts';
import { Choice } from '../../../ui/fields.tsx';
import { averageNet, Figures } from './figures.tsx';

/** In the order in which they are revealed. */
const STEPS = ['chance', 'gain', 'product', 'sum', 'tonight'] as const;
const COLUMNS = ['chance', 'gain', 'product'] as const;

export interface Working {
  readonly bet: string;
  /** How many steps are revealed. */
  readonly shown: number;
}

interface Props extends Working {
  readonly debrief: Debrief;
  readonly onChange: (working: Working) => void;
}

/** The expectation of the bet that the class picks, a step at a time, and then what that bet made tonight. */
export function OneBet({ debrief, bet, shown, onChange }: Props): JSX.Element {
  const words = debriefWords().bet;
  const { rules, nets } = debrief;
  const staked = stakedByPosition(debrief);
  const expectation = expectationOf(bet, rules);
  const chips = staked.get(bet) ?? 0;
  const next = STEPS[shown];
  const shows = (step: (typeof STEPS)[number]): boolean => STEPS.indexOf(step) < shown;
  return (
    <section class="debrief-page debrief-bet">
      <header>
        <Choice
          label={words.pick}
          value={bet}
          among={[...new Set([...staked.keys(), ...POSITIONS.map(({ id }) => id).reverse()])]}
          nameOf={betName}
          onPick={(picked) => onChange({ bet: picked, shown })}
        />
        <button type="button" class="button primary" onClick={() => onChange({ bet, shown: next ? shown + 1 : 0 })}>
          {next ? words.steps[next] : words.again}
        </button>
      </header>
      <table>
        <thead>
          <tr>
            {(['outcome', ...COLUMNS] as const).map((column) => (
              <th key={column}>{words.columns[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {expectation.branches.map(({ outcome, pockets, gain }) => {
            const cells = { chance: overPockets(pockets), gain: formatNet(gain), product: overPockets(pockets * gain) };
            return (
              <tr key={outcome}>
                <th scope="row">{words.outcomes[outcome](pockets)}</th>
                {COLUMNS.map((column) => (
                  <td key={column}>{shows(column) ? cells[column] : '?'}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="debrief-result" aria-live="polite">
        {shows('sum') && (
          <div>
            <p>{words.expectation}</p>
            <strong>{workedSum(expectation)}</strong>
            <p>{words.meaning(averageNet(100 * expectation.mean))}</p>
          </div>
        )}
        {shows('tonight') && (
          <div>
            <p>{chips > 0 ? words.staked(chips) : words.unplayed}</p>
            {chips > 0 && <Figures tonight={formatNet(nets[bet] ?? 0)} theory={averageNet(chips * expectation.mean)} />}
          </div>
        )}
      </div>
      {shows('sum') && expectation.branches.some(({ outcome }) => outcome === 'blocked') && (
        <p class="debrief-note">{words.blocked(oddsOf(bet, rules, 'half').edge, oddsOf(bet, 'european').edge)}</p>
      )}
    </section>
  );
}
