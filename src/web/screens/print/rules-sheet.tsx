import type { JSX } from 'preact';
import { callOf, RITUAL } from '../../../rules/call.ts';
import { EXAMPLES } from '../../../rules/examples.ts';
import { DOZENS, KINDS, POSITIONS, positionOf } from '../../../rules/positions.ts';
import type { RuleSetName } from '../../../rules/settlement.ts';
import { DEFAULT_SETTINGS, MAX_PLAYERS, MIN_PLAYERS } from '../../../table/settings.ts';
import { betName, betWords, payoutOf, printWords, unbreakable } from '../../platform/language/words.ts';
import { Drawing, Heading, InlinePlate, LetterChip, ZeroRule } from './parts.tsx';
import { PrintedTapis } from './printed-tapis.tsx';

const SAMPLE_NUMBER = 20;

/** What the names on the tapis mean. */
function glossary(): string {
  const { kinds, range } = betWords();
  const chances = POSITIONS.filter(({ kind }) => kind === 'chance-simple').map(({ id }) => betName(id));
  const dozens = DOZENS.map(positionOf).map(
    ({ id, numbers }) => `${id} (${range(numbers[0] ?? 0, numbers.at(-1) ?? 0)})`,
  );
  return `${kinds['chance-simple']} = ${chances.join(', ')}. ${kinds.douzaine} = ${dozens.join(', ')}.`;
}

export function RulesSheet({ rules }: { rules: RuleSetName }): JSX.Element {
  const { rules: words, sheets, places } = printWords();
  const { columns, kinds, helpIntro } = betWords();
  const steps = [
    [RITUAL.open, words.open],
    [RITUAL.close, words.close],
    [callOf(SAMPLE_NUMBER), words.call],
  ] as const;
  return (
    <>
      <Heading title={sheets.rules} />
      <p class="kit-centred">{words.lead(MIN_PLAYERS, MAX_PLAYERS)}</p>
      <section>
        <h3>{words.setUp}</h3>
        <p>{words.setUpText(DEFAULT_SETTINGS.chips, DEFAULT_SETTINGS.minutes)}</p>
      </section>
      <section>
        <h3>{words.draw}</h3>
        <ol class="kit-steps">
          {steps.map(([call, meaning]) => (
            <li key={call}>
              <b lang="fr">{unbreakable(call)}</b> {meaning}
            </li>
          ))}
        </ol>
      </section>
      <section>
        <h3>{words.bets}</h3>
        <table class="kit-table">
          <thead>
            <tr>
              <th>{columns[0]}</th>
              <th>{words.where}</th>
              <th class="kit-figure">{columns[1]}</th>
              <th class="kit-figure">{columns[2]}</th>
            </tr>
          </thead>
          <tbody>
            {KINDS.map((kind) => (
              <tr key={kind}>
                <th scope="row">{kinds[kind]}</th>
                <td>{places[kind]}</td>
                <td class="kit-figure">{POSITIONS.find((position) => position.kind === kind)?.numbers.length}</td>
                <td class="kit-figure">
                  <b>{payoutOf(kind)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          <b>{helpIntro}</b> {glossary()}
        </p>
      </section>
      <ZeroRule rules={rules} />
      <section>
        <h3>{words.end}</h3>
        <p>{words.endText(unbreakable(RITUAL.lastThree))}</p>
      </section>
    </>
  );
}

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
