// Opens a table, or a hall, from a guest list.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import { LiveTable } from '../../../client/live-table.ts';
import { systemClock } from '../../../protocol/clock.ts';
import type { DeskView } from '../../../protocol/views/host-views.ts';
import type { Refusal } from '../../../table/refusal.ts';
import { guestNamed } from '../../../table/seating/name-owners.ts';
import { InviteForm } from '../../formats/hall/invite-form.tsx';
import { commandsFor, NEW_HALL, type Plan } from '../../formats/hall/plan.ts';
import { guestWords } from '../../platform/language/words.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey } from '../../platform/storage/tokens.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { noteUnfinished, unfinishedTable } from './holdings.ts';

interface Props extends Pick<ScreenProps, 'backend' | 'go'> {
  /** If it cannot, it never calls `then`, and the page behind says why. */
  readonly open: (tables: number, then: (opened: { code: string }) => void) => Promise<void>;
  readonly onClose: () => void;
}

/** Resolves once the table has shown itself, or has turned out to be gone. */
function reach(backend: Backend, code: string): Promise<LiveTable<'desk'>> {
  return new Promise((resolve) => {
    const live: LiveTable<'desk'> = new LiveTable({
      screen: 'desk',
      dial: backend.dial(code),
      clock: systemClock,
      newId: () => randomHex(8),
      onChange: () => (live.view || live.failure) && resolve(live),
    });
    live.identify({ tokens: [recall(croupierKey(code)) ?? ''] });
    live.connect();
  });
}

/** The table that was left half filled may since have been played at, or the list replaced. */
function canFinish(plan: Plan, view: DeskView | undefined): boolean {
  if (view?.phase !== 'lobby' || view.freeSeats.length > plan.tables) return false;
  return [...view.guests, ...view.players].every(({ name }) => guestNamed(plan, name));
}

export function FromList({ backend, go, open, onClose }: Props): JSX.Element {
  // A second try goes to the same table, after a reload too.
  const opened = useRef<LiveTable<'desk'>>();
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => () => opened.current?.close(), []);

  async function tableFor(plan: Plan): Promise<LiveTable<'desk'> | undefined> {
    const unfinished = unfinishedTable();
    const earlier = unfinished ? await reach(backend, unfinished) : undefined;
    if (canFinish(plan, earlier?.view)) return earlier;
    earlier?.close();
    noteUnfinished('');
    await open(plan.tables, ({ code }) => noteUnfinished(code));
    const code = unfinishedTable();
    return code ? reach(backend, code) : undefined;
  }

  function close(): void {
    noteUnfinished('');
    onClose();
  }

  async function send(plan: Plan): Promise<boolean> {
    opened.current ??= await tableFor(plan);
    const live = opened.current;
    if (!live?.view) {
      close();
      return false;
    }
    const token = recall(croupierKey(live.view.code)) ?? '';
    for (const command of commandsFor(plan, live.view)) {
      const refused = await live.send(command, token);
      setRefusal(refused);
      if (refused) return false;
    }
    noteUnfinished('');
    return true;
  }

  return (
    <Dialog title={guestWords().title} onClose={close}>
      <InviteForm code="" hall={NEW_HALL} onSend={send} onDone={() => go(`/${opened.current?.view?.code}/croupier`)}>
        <Problem problem={refusal} />
      </InviteForm>
    </Dialog>
  );
}
