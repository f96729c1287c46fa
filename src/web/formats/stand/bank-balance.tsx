import './stand.css';
import type { JSX } from 'preact';
import { formatNet, netClass } from '../../platform/language/typography.ts';
import { standWords } from '../../platform/language/words.ts';

export function BankBalance({ bank }: { bank: number }): JSX.Element {
  return (
    <p class="bank-balance">
      {standWords().bank} <b class={netClass(bank)}>{formatNet(bank)}</b>
    </p>
  );
}
