import './cue-card.css';
import type { JSX } from 'preact';
import { callOf, RITUAL } from '../../../rules/call.ts';
import { DOZENS, PAYOUTS, positionOf } from '../../../rules/positions.ts';
import { RULE_SETS, type RuleSetName } from '../../../rules/settlement.ts';
import { PAYMENT_ORDER, turnOf } from '../../../rules/steps.ts';
import { DrawSteps } from '../../game/croupier/draw-steps.tsx';
import { betWords, formatChips, payoutOf, printWords, unbreakable } from '../../platform/language/words.ts';
import { Heading, InlinePlate, ZeroRule } from './parts.tsx';

const STAKES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20];

function zeroSteps(rules: RuleSetName): string[] {
  const { spares, sparedAs, blockedGains } = RULE_SETS[rules];
  const words = printWords().cue;
  if (!spares) return [words.rakeAll, words.payZero];
  const rake = words.rakeBut(betWords().kinds[spares]);
  if (sparedAs === 'halved') return [rake, words.halve, words.payZero];
  return [
    rake,
    words.payZero,
    words.ask,
    `${blockedGains ? words.thenPaid(payoutOf(spares)) : words.thenReturned} ${words.again}`,
  ];
}

function Call({ number }: { number: number }): JSX.Element {
  return (
    <li>
      <InlinePlate number={number} />
      <span>{unbreakable(callOf(number))}</span>
    </li>
  );
}

/** Each kind of bet in its turn, with its times table. */
function Gains(): JSX.Element {
  return (
    <table class="kit-table kit-gains">
      <thead>
        <tr>
          <th colSpan={2}>{printWords().cue.gainFor}</th>
          {STAKES.map((stake) => (
            <th key={stake}>{stake}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PAYMENT_ORDER.map((kind) => (
          <tr key={kind}>
            <th scope="row">
              {turnOf(kind)}. {betWords().kinds[kind]}
            </th>
            <th scope="row">{payoutOf(kind)}</th>
            {STAKES.map((stake) => (
              <td key={stake}>{formatChips(stake * PAYOUTS[kind])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CueCard({ rules }: { rules: RuleSetName }): JSX.Element {
  const { cue: words, sheets } = printWords();
  return (
    <>
      <Heading title={sheets.cue} />
      <section>
        <DrawSteps />
        <p>{words.ending(unbreakable(RITUAL.lastThree), unbreakable(RITUAL.lastBall))}</p>
      </section>
      <section>
        <h3>{words.calls}</h3>
        <ul class="kit-calls" lang="fr">
          <Call number={0} />
          {DOZENS.flatMap((id) => positionOf(id).numbers).map((number) => (
            <Call key={number} number={number} />
          ))}
        </ul>
      </section>
      <section>
        <h3>{words.order}</h3>
        <Gains />
      </section>
      <ZeroRule rules={rules}>
        <ol class="draw-steps">
          {zeroSteps(rules).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </ZeroRule>
    </>
  );
}
