import './stand.css';
import type { JSX } from 'preact';
import { formatNet, netClass } from '../i18n/typography.ts';
import { standWords } from '../i18n/words.ts';

export function BankBalance({ bank }: { bank: number }): JSX.Element {
  return (
    <p class="bank-balance">
      {standWords().bank} <b class={netClass(bank)}>{formatNet(bank)}</b>
    </p>
  );
}
