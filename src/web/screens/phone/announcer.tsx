import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import { findAnnounced } from '../../../rules/announced.ts';
import type { Command } from '../../../table/commands.ts';
import { netOf, playerOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { gapLine } from '../../game/betting/lead.ts';
import { endingLine, useCeremony } from '../../game/finale/use-ceremony.ts';
import { ceilingNoticeOf, drawNoticeOf, headlineOf } from '../../game/ritual/headline.ts';
import { isPaid, paymentsOf } from '../../game/ritual/reveal.ts';
import { betName } from '../../platform/language/bets.ts';
import { formatNet } from '../../platform/language/typography.ts';
import { common, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';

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
      // After a zero, a choice may be made before the payments are told.
      if (said) setAccepted(live.table?.draw ? said : `${said} ${balanceOf(live.table, me)}`);
      return ok;
    },
  };
}

function outcomeOf(table: Table, me: string, elapsed: number): string | undefined {
  if (table.phase === 'betting') return playerOf(table, me) && gapLine(table, me);
  if (table.phase === 'spinning') return common().ballRuns;
  if (!isPaid(table, me, elapsed)) return undefined;
  const payments = paymentsOf(table, me);
  const net = payments.length > 0 ? `${playerWords().net} ${formatNet(netOf(payments))}. ` : '';
  return table.draw ? net + balanceOf(table, me) : '';
}

interface Props {
  readonly table: Table;
  readonly live: LiveTable;
  readonly me: string;
  readonly elapsed: number;
  readonly accepted?: string;
}

/** For screen readers: the phase, each accepted bet, the result and the balance. Never the seconds. */
export function Announcer({ table, live, me, elapsed, accepted }: Props): JSX.Element {
  const told = useCeremony(table, live);
  const outcome = table.phase === 'finished' ? endingLine(table, told) : outcomeOf(table, me, elapsed);
  const lines = [drawNoticeOf(table), ceilingNoticeOf(table), headlineOf(table), { text: outcome, lang: undefined }];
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
