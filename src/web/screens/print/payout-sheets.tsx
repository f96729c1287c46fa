import type { JSX } from 'preact';
import { EXAMPLES } from '../../../rules/examples.ts';
import { POSITIONS, type Position, positionOf } from '../../../rules/positions.ts';
import { gainOf, type RuleSetName } from '../../../rules/settlement.ts';
import { turnOf } from '../../../rules/steps.ts';
import { betName, betWords, formatChips, payoutOf, printWords } from '../../platform/language/words.ts';
import { Heading, ZeroRule } from './parts.tsx';

const CARDS_PER_PAGE = 4;
/** The sum that people get wrong: a gain that ends in a half. */
const SAMPLE = { bet: 'P12-M12', stake: 5 };

const ROWS = EXAMPLES.map(({ letter, bet }) => ({ letter, position: positionOf(bet) })).sort(
  (a, b) => turnOf(a.position.kind) - turnOf(b.position.kind),
);

/** An even chance is named with its opposite, the one that shares no number with it. */
function rowName({ id, kind, numbers }: Position): string {
  const { kinds, chances } = betWords();
  if (kind !== 'chance-simple') return kinds[kind];
  return POSITIONS.filter(
    (other) => other.kind === kind && (other.id === id || !other.numbers.some((number) => numbers.includes(number))),
  )
    .map((each) => chances[each.id])
    .join(' / ');
}

function PayoutTable(): JSX.Element {
  const [bet, numbers, pays] = betWords().columns;
  return (
    <table class="kit-table">
      <thead>
        <tr>
          <th>{printWords().turn}</th>
          <th>{bet}</th>
          <th class="kit-figure">{numbers}</th>
          <th class="kit-figure">{pays}</th>
        </tr>
      </thead>
      <tbody>
        {ROWS.map(({ letter, position }) => (
          <tr key={letter}>
            <td>{turnOf(position.kind)}</td>
            <th scope="row">
              {rowName(position)} <small>({letter})</small>
            </th>
            <td class="kit-figure">{position.numbers.length}</td>
            <td class="kit-figure">
              <b>{payoutOf(position.kind)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PayoutPoster({ rules }: { rules: RuleSetName }): JSX.Element {
  const words = printWords();
  const gain = gainOf(SAMPLE, rules);
  return (
    <>
      <Heading title={words.payouts} note={words.annex(2)} />
      <div class="kit-payouts">
        <PayoutTable />
      </div>
      <p class="kit-centred">
        <b>{betWords().helpIntro}</b>
        <br />
        {words.payoutExample(SAMPLE.stake, betName(SAMPLE.bet), formatChips(gain), formatChips(SAMPLE.stake + gain))}
      </p>
      <ZeroRule rules={rules} />
    </>
  );
}

export function PayoutCards({ rules }: { rules: RuleSetName }): JSX.Element {
  return (
    <div class="kit-cards">
      {Array.from({ length: CARDS_PER_PAGE }, (_, copy) => (
        <div key={copy}>
          <Heading title={printWords().payouts} />
          <PayoutTable />
          <p class="kit-centred">{betWords().helpIntro}</p>
          <ZeroRule rules={rules} />
        </div>
      ))}
    </div>
  );
}
