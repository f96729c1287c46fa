// Opens a table, or a hall, from a guest list.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { randomHex } from '../../../client/backend.ts';
import { LiveTable } from '../../../client/live-table.ts';
import { systemClock } from '../../../protocol/clock.ts';
import type { Refusal } from '../../../table/refusal.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { InviteForm } from '../../formats/hall/invite-form.tsx';
import { commandsFor, NEW_HALL, type Plan } from '../../formats/hall/plan.ts';
import { guestWords } from '../../platform/language/words.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey } from '../../platform/storage/tokens.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';

interface Props extends Pick<ScreenProps, 'backend' | 'go'> {
  /** If it cannot, it never calls `then`, and the page behind says why. */
  readonly open: (tables: number, then: (opened: { code: string }) => void) => Promise<void>;
  readonly onClose: () => void;
}

export function FromList({ backend, go, open, onClose }: Props): JSX.Element {
  // A second try goes to the same table.
  const opened = useRef<{ code: string; token: string; live: LiveTable<'desk'> }>();
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => () => opened.current?.live.close(), []);

  function connect({ code }: { code: string }): void {
    const token = recall(croupierKey(code)) ?? '';
    const dial = backend.dial(code);
    const live = new LiveTable({ screen: 'desk', dial, clock: systemClock, newId: () => randomHex(8), onChange() {} });
    live.identify({ tokens: [token] });
    live.connect();
    opened.current = { code, token, live };
  }

  async function send(plan: Plan): Promise<boolean> {
    if (!opened.current) await open(plan.tables, connect);
    if (!opened.current) {
      onClose();
      return false;
    }
    const { live, token } = opened.current;
    const hall = live.view ?? { ...NEW_HALL, freeSeats: Array(plan.tables).fill(MAX_PLAYERS) };
    for (const command of commandsFor(plan, hall)) {
      const refused = await live.send(command, token);
      setRefusal(refused);
      if (refused) return false;
    }
    return true;
  }

  return (
    <Dialog title={guestWords().title} onClose={onClose}>
      <InviteForm code="" hall={NEW_HALL} onSend={send} onDone={() => go(`/${opened.current?.code}/croupier`)}>
        <Problem problem={refusal} />
      </InviteForm>
    </Dialog>
  );
}
