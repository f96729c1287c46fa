import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import { findAnnounced } from '../../../rules/announced.ts';
import type { Command } from '../../../table/commands.ts';
import { netOf, playerOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { betName } from '../../i18n/bets.ts';
import { formatNet } from '../../i18n/typography.ts';
import { common, playerWords } from '../../i18n/words.ts';
import type { Send } from '../../live/use-sender.ts';
import { drawNoticeOf, headlineOf } from '../../show/headline.ts';
import { paymentsOf } from '../../show/reveal.ts';
import { winnersLine } from '../../ui/standings.tsx';

function balanceOf(table: Table | undefined, me: string): string {
  const player = table && playerOf(table, me);
  return player ? playerWords().balance(common().chips(player.chips)) : '';
}

function wordsFor(command: Command): string | undefined {
  const words = playerWords();
  if (command.type === 'bet') {
    return words.placed(common().chips(command.stake * (findAnnounced(command.bet)?.chips ?? 1)), betName(command.bet));
  }
  return (words.done as Partial<Record<Command['type'], string>>)[command.type];
}

/** Wraps `send`, and words the last command that the table accepted. */
export function useAccepted(send: Send, live: LiveTable, me: string): { send: Send; accepted: string } {
  const [accepted, setAccepted] = useState('');
  return {
    accepted,
    async send(command) {
      const ok = await send(command);
      const said = ok && wordsFor(command);
      if (said) setAccepted(`${said} ${balanceOf(live.table, me)}`);
      return ok;
    },
  };
}

function outcomeOf(table: Table, me: string): string {
  if (table.phase === 'finished') return winnersLine(table);
  if (table.phase === 'spinning') return common().ballRuns;
  const payments = paymentsOf(table, me);
  const net = payments.length > 0 ? `${playerWords().net} ${formatNet(netOf(payments))}. ` : '';
  return table.draw ? net + balanceOf(table, me) : '';
}

/** For screen readers: the phase, each accepted bet, the result and the balance. Never the seconds. */
export function Announcer({ table, me, accepted }: { table: Table; me: string; accepted?: string }): JSX.Element {
  const lines = [drawNoticeOf(table), headlineOf(table), { text: outcomeOf(table, me), lang: undefined }];
  return (
    <div class="spoken-only">
      <div aria-live="polite" data-announces="phase">
        {lines.map(
          (line) =>
            line?.text && (
              <p key={line.text} lang={line.lang}>
                {line.text}
              </p>
            ),
        )}
      </div>
      <p aria-live="polite" data-announces="bet">
        {accepted}
      </p>
    </div>
  );
}
