import type { JSX } from 'preact';
import { callOf, RITUAL } from '../../../rules/call.ts';
import { DOZENS, POSITIONS, positionOf } from '../../../rules/positions.ts';
import { paymentRank, RULE_SETS, type RuleSetName } from '../../../rules/settlement.ts';
import { betWords, payoutOf, printWords, unbreakable } from '../../platform/language/words.ts';
import { Heading, InlinePlate, ZeroRule } from './parts.tsx';

const PAYMENT_ORDER = [
  ...new Set([...POSITIONS].sort((a, b) => paymentRank(a) - paymentRank(b)).map(({ kind }) => kind)),
];

function zeroSteps(rules: RuleSetName): string[] {
  const { spares, sparedAs, blockedGains } = RULE_SETS[rules];
  const words = printWords().cue;
  if (!spares) return [words.rakeAll, words.payZero];
  const first = [words.rakeBut(betWords().kinds[spares]), words.payZero];
  if (sparedAs === 'halved') return [...first, words.halve];
  return [
    ...first,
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

export function CueCard({ rules }: { rules: RuleSetName }): JSX.Element {
  const { cue: words, sheets } = printWords();
  return (
    <>
      <Heading title={sheets.cue} />
      <section>
        <ol class="kit-steps">
          <li>
            <b lang="fr">{unbreakable(RITUAL.open)}</b> {words.open}
          </li>
          <li>
            <b lang="fr">{unbreakable(RITUAL.close)}</b> {words.close}
          </li>
          <li>
            <b>{words.call}</b> {words.callHint}
          </li>
          <li>
            <b>{words.pay}</b> {words.payHint}
          </li>
        </ol>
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
        <ol class="kit-steps kit-order">
          {PAYMENT_ORDER.map((kind) => (
            <li key={kind}>
              {betWords().kinds[kind]} <b>{payoutOf(kind)}</b>
            </li>
          ))}
        </ol>
      </section>
      <ZeroRule rules={rules}>
        <ol class="kit-steps">
          {zeroSteps(rules).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </ZeroRule>
    </>
  );
}
