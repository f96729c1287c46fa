import './stand.css';
import type { JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { type HandBack, handBacksOf } from '../../../table/seating/stand.ts';
import type { Table } from '../../../table/state.ts';
import { paidCue, paymentsOf, useReveal } from '../../game/ritual/reveal.ts';
import { formatChips } from '../../platform/language/typography.ts';
import { common, standWords } from '../../platform/language/words.ts';
import { useSender } from '../../platform/live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Fit } from '../../ui/fit.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useFresh } from '../../ui/tap-guard.ts';
import { useStoredReceipts } from './use-stored-receipts.ts';

function Line({ player, chips, corrects }: HandBack): JSX.Element {
  const words = standWords();
  return (
    <li>
      <Fit text={player.name} />
      {corrects && <small class="problem">{chips < 0 ? words.takeBack : words.giveMore}</small>}
      {!corrects && player.advanced > 0 && <small>{common().advanced(formatChips(player.advanced))}</small>}
      <b class={chips < 0 ? 'loss' : undefined}>
        <Fit text={formatChips(Math.abs(chips))} />
      </b>
    </li>
  );
}

interface Props {
  readonly table: Table;
  readonly live: LiveTable;
  /** The croupier's. */
  readonly token: string;
  /** For a screen that tells the draw, whose show an amount must neither cover nor give away. */
  readonly elapsed?: number;
}

/** Only its button closes it, since a stray tap would lose the figure. */
export function HandBackDialog({ table, live, token, elapsed = Number.POSITIVE_INFINITY }: Props): JSX.Element | null {
  const words = standWords();
  const { send, refusal } = useSender(live, token);
  const all = useStoredReceipts(table, send, live.online) ? [] : handBacksOf(table);
  const telling = table.phase === 'result' && table.draw && elapsed < paidCue(table.draw);
  const due = all.filter(({ player }) => !telling || paymentsOf(table, player.id).length === 0);
  const fresh = useFresh(due.map(({ player, chips }) => `${player.id} ${chips}`).join());
  if (due.length === 0) return null;
  const onlyCorrections = due.every(({ corrects }) => corrects);

  function tickOff(): void {
    for (const { player, chips } of due)
      void send({ type: 'hand-back', player: player.id, chips, paid: player.receipt?.chips ?? 0 });
  }

  return (
    <Dialog title={onlyCorrections ? words.corrected : words.handBack}>
      {/* It takes the focus, or a key that was meant for the next step would press the button. */}
      <ul class={due.length > 1 ? 'hand-backs' : 'hand-backs sole'} tabIndex={-1} autofocus>
        {due.map((each) => (
          <Line key={each.player.id} {...each} />
        ))}
      </ul>
      {refusal?.code === 'offline' && <Problem problem={refusal} />}
      <button type="button" class="button primary handed" data-fresh={fresh} onClick={tickOff}>
        {words.done}
      </button>
    </Dialog>
  );
}

export function HandBackAfterShow(props: Props): JSX.Element {
  return <HandBackDialog {...props} elapsed={useReveal(props.table, props.live)} />;
}
