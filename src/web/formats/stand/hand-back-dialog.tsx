import './stand.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { HostView, Owed } from '../../../protocol/views/host-views.ts';
import type { HostProps } from '../../game/slots.ts';
import { useRedraw } from '../../platform/hooks.ts';
import { common, formatChips, standWords } from '../../platform/language/words.ts';
import { type Send, useSender } from '../../platform/live/use-sender.ts';
import { recall, remember } from '../../platform/storage/remember.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { Fit } from '../../ui/fit.tsx';
import { useFresh } from '../../ui/tap-guard.ts';

/** By player: the chips that were ticked off as handed back, and those that they had brought by then. */
type StoredReceipts = Readonly<Record<string, readonly [chips: number, brought: number]>>;

/** Moves into the log the receipts that this browser kept for a stored stand. Answers whether some are still on their way. */
function useStoredReceipts(view: HostView, send: Send, online: boolean): boolean {
  const redraw = useRedraw();
  const key = `handed.${view.code}`;
  const kept = recall(key);
  useEffect(() => {
    if (!kept || !online) return;
    const receipts = JSON.parse(kept) as StoredReceipts;
    const sent = view.owed.flatMap(({ id, paid }) =>
      receipts[id] && paid === undefined ? send({ type: 'hand-back', player: id, chips: receipts[id][0] }) : [],
    );
    void Promise.all(sent).then(() => {
      remember(key, '');
      redraw();
    });
  }, [key, online]);
  return Boolean(kept);
}

function Line({ name, advanced, chips, corrects }: Owed): JSX.Element {
  const words = standWords();
  return (
    <li>
      <Fit text={name} />
      {corrects && <small class="problem">{chips < 0 ? words.takeBack : words.giveMore}</small>}
      {!corrects && advanced > 0 && <small>{common().advanced(formatChips(advanced))}</small>}
      <b class={chips < 0 ? 'loss' : undefined}>
        <Fit text={formatChips(Math.abs(chips))} />
      </b>
    </li>
  );
}

/** Only its button closes it, since a stray tap would lose the figure. An amount must not give the result away. */
export function HandBackDialog({
  view,
  live,
  token,
  untold = [],
}: HostProps & { untold?: readonly string[] }): JSX.Element | null {
  const words = standWords();
  const { send, refusal } = useSender(live, token);
  const all = useStoredReceipts(view, send, live.online) ? [] : view.owed;
  const due = all.filter(({ id }) => !untold.includes(id));
  const fresh = useFresh(due.map(({ id, chips }) => `${id} ${chips}`).join());
  if (due.length === 0) return null;
  const onlyCorrections = due.every(({ corrects }) => corrects);

  function tickOff(): void {
    for (const { id, chips, paid = 0 } of due) void send({ type: 'hand-back', player: id, chips, paid });
  }

  return (
    <Dialog title={onlyCorrections ? words.corrected : words.handBack}>
      {/* It takes the focus, or a key that was meant for the next step would press the button. */}
      <ul class={due.length > 1 ? 'hand-backs' : 'hand-backs sole'} tabIndex={-1} autofocus>
        {due.map((each) => (
          <Line key={each.id} {...each} />
        ))}
      </ul>
      {refusal?.code === 'offline' && <Problem problem={refusal} />}
      <button type="button" class="button primary handed" data-fresh={fresh} onClick={tickOff}>
        {words.done}
      </button>
    </Dialog>
  );
}
