import './help.css';
import type { JSX } from 'preact';
import { KINDS, POSITIONS } from '../../../rules/positions.ts';
import type { Settings } from '../../../table/settings.ts';
import { payoutOf } from '../../platform/language/bets.ts';
import { betWords } from '../../platform/language/words.ts';
import { Examples } from './examples.tsx';

function PayoutTable(): JSX.Element {
  const words = betWords();
  return (
    <table class="payouts">
      <thead>
        <tr>
          {words.columns.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {KINDS.map((kind) => (
          <tr key={kind}>
            <td>{words.kinds[kind]}</td>
            <td>{POSITIONS.find((position) => position.kind === kind)?.numbers.length}</td>
            <td>{payoutOf(kind)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help({ settings }: { settings: Settings }): JSX.Element {
  const words = betWords();
  const { rules } = settings;
  return (
    <>
      <Examples />
      <PayoutTable />
      <p class="hint">
        {words.helpIntro} {words.limits(settings)}
      </p>
      <p>
        <b>{words.zeroRule(words.ruleNames[rules])}.</b> {words.rules[rules]}
      </p>
    </>
  );
}
