import './worksheet.css';
import type { JSX } from 'preact';
import type { Debrief } from '../../../analysis/story/debrief.ts';
import { type Expectation, overPockets, workedSum } from '../../../analysis/story/expectation.ts';
import { type Worksheet, worksheetOf } from '../../../analysis/story/worksheet.ts';
import { positionOf } from '../../../rules/positions.ts';
import { POCKETS } from '../../../rules/wheel.ts';
import { averageNet } from '../../game/finale/debrief/figures.tsx';
import { language } from '../../platform/language/language.ts';
import { betName, debriefWords, formatNet, worksheetWords } from '../../platform/language/words.ts';
import { Heading, InlinePlate } from './parts.tsx';

const percentage = (share: number): string =>
  share.toLocaleString(language(), { style: 'percent', minimumFractionDigits: 1 });

const factor = (gain: number): string => (gain < 0 ? `(${formatNet(gain)})` : formatNet(gain).replace('+', ''));

/** `18/37 × 1 + 19/37 × (−1) = 18/37 − 19/37 = −1/37`. */
function working(expectation: Expectation): string {
  const products = expectation.branches.map(({ pockets, gain }) => `${overPockets(pockets)} × ${factor(gain)}`);
  return `${products.join(' + ')} = ${workedSum(expectation)}`;
}

/** The questions and the answers have one layout, so that a copy is marked at a glance. */
function Sheet({ sheet, solved }: { sheet: Worksheet; solved: boolean }): JSX.Element {
  const words = worksheetWords();
  const { numbers, colours, payments, red, favourite } = sheet;
  const { pays, numbers: covered } = positionOf(favourite.bet);
  const name = betName(favourite.bet);
  const answer = (text: string): JSX.Element => <b class="kit-answer">{solved && text}</b>;
  return (
    <div class="kit-worksheet">
      <Heading title={solved ? words.answers : words.title} />
      {!solved && (
        <p class="kit-blank-line">
          {words.name} {answer('')}
        </p>
      )}
      <p>
        {words.wheel} {words.numbers(numbers.length)}
      </p>
      <div class="kit-drawn" role="img" aria-label={numbers.join(', ')}>
        {numbers.map((number, draw) => (
          <InlinePlate key={draw} number={number} />
        ))}
      </div>
      <ol class="kit-steps">
        <li>
          {words.tally}
          <table class="kit-table">
            <thead>
              <tr>
                {words.columns.map((column) => (
                  <th key={column}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {colours.map(({ bet, count, pockets }) => (
                <tr key={bet}>
                  <td>{debriefWords().numbers.colours[bet]}</td>
                  {[
                    `${count}`,
                    `${count}/${numbers.length} ≈ ${percentage(count / numbers.length)}`,
                    `${overPockets(pockets)} ≈ ${percentage(pockets / POCKETS.length)}`,
                  ].map((cell, column) => (
                    <td key={column}>{solved && <b>{cell}</b>}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </li>
        <li>
          {words.settle(numbers[0] ?? 0)}
          {payments.map(({ bet, stake, net }) => (
            <p key={bet} class="kit-blank-line">
              {words.wager(stake, betName(bet), positionOf(bet).pays)} {answer(formatNet(net))}
            </p>
          ))}
        </li>
        <li>
          {words.red} {red.isSpared && words.spared} {answer(formatNet(red.net))}
        </li>
        <li>
          {words.redExpectation} {red.isSpared && words.spared} {answer(working(red.expectation))}
        </li>
        <li>
          {words.expectation(name, covered.length, pays)} {answer(working(favourite.expectation))}
        </li>
        {favourite.staked > 0 && (
          <li>
            {words.compare(favourite.staked, name, favourite.net)}
            {answer(
              `${favourite.staked} × (${overPockets(favourite.expectation.total)}) ≈ ${averageNet(favourite.expected)}`,
            )}
            {answer(words.why)}
          </li>
        )}
      </ol>
    </div>
  );
}

/** The questions, and then their answers. */
export function worksheetPages(debrief: Debrief): JSX.Element[] {
  const sheet = worksheetOf(debrief);
  return [false, true].map((solved) => <Sheet key={solved} sheet={sheet} solved={solved} />);
}
