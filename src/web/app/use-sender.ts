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

/** For a screen that holds several tokens. */
export type SendWith = (token: string | undefined) => Send;

export function useSender(live: LiveTable, token: string | undefined): Sender & { sendWith: SendWith } {
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const sendWith: SendWith = (held) => async (command) => {
    const refused = await live.send(command, held ?? '');
    if (refused) setRefusal(refused);
    return !refused;
  };
  return { refusal, sendWith, send: sendWith(token) };
}
