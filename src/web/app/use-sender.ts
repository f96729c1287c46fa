import { useEffect, useState } from 'preact/hooks';
import type { LiveTable } from '../../client/live-table.ts';
import type { Command } from '../../table/commands.ts';
import type { Refusal } from '../../table/refusal.ts';

const SHOWN_MS = 4_000;

/** Resolves with whether the command was accepted. */
export type Send = (command: Command) => Promise<boolean>;

export interface Sender {
  readonly send: Send;
  /** The latest refusal, for a few seconds. */
  readonly refusal: Refusal | undefined;
}

export function useSender(live: LiveTable, token: string | undefined): Sender {
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return {
    refusal,
    async send(command) {
      const refused = await live.send(command, token ?? '');
      if (refused) setRefusal(refused);
      return !refused;
    },
  };
}
