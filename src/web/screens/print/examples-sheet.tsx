import type { JSX } from 'preact';
import { EXAMPLES } from '../../../rules/examples.ts';
import { positionOf } from '../../../rules/positions.ts';
import { betName, payoutOf } from '../../platform/language/bets.ts';
import { betWords, printWords } from '../../platform/language/words.ts';
import { Drawing, Heading, InlinePlate, LetterChip } from './parts.tsx';
import { PrintedTapis } from './printed-tapis.tsx';

const SIZE = { width: 110, height: 222 };

export function ExamplesSheet(): JSX.Element {
  const words = printWords();
  return (
    <>
      <Heading title={words.sheets.examples} note={words.annex(1)} />
      <div class="kit-beside">
        <Drawing width={SIZE.width + 1} height={SIZE.height + 1} label={words.tapis}>
          <g transform="translate(0.5 0.5)">
            <PrintedTapis size={SIZE} examples />
          </g>
        </Drawing>
        <ul class="kit-legend">
          {EXAMPLES.map(({ letter, bet }) => {
            const { kind, numbers } = positionOf(bet);
            return (
              <li key={letter}>
                <Drawing width={10} height={10} label={letter}>
                  <g transform="translate(5 5)">
                    <LetterChip letter={letter} />
                  </g>
                </Drawing>
                <p>
                  <b>{betName(bet)}</b>
                  <br />
                  {words.places[kind]}
                  <br />
                  {betWords().covers(numbers.length)} · {payoutOf(kind)}
                </p>
              </li>
            );
          })}
          <li>
            <InlinePlate number={1} /> {words.red} <InlinePlate number={2} /> {words.black}
          </li>
        </ul>
      </div>
    </>
  );
}
