import { useEffect, useState } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import type { Command } from '../../../table/commands.ts';
import { ALREADY_SENT, OFFLINE, type Problem } from '../language/refusals.ts';

const SHOWN_MS = 6_000;

/** Resolves with whether the command was accepted. */
export type Send = (command: Command) => Promise<boolean>;

/** Why commands were not carried out, and which. */
export type Refused = Problem & { readonly commands: readonly Command[] };

export interface Sender {
  readonly send: Send;
  /** The latest refusal, for a few seconds. */
  readonly refusal: Refused | undefined;
}

/** For a screen that holds several tokens. */
export type SendWith = (token: string | undefined) => Send;

const playerIn = (command: Command): string | undefined => ('player' in command ? command.player : undefined);

/** Offline, a player's bets are queued, but the croupier's commands are refused: they would all apply at once. */
function whyNotSent(live: LiveTable, token: string, command: Command): Problem | undefined {
  if (live.isGuest(token)) return undefined;
  if (!live.online) return OFFLINE;
  // A setting names its new value, so a second one does no harm.
  if (command.type === 'configure') return undefined;
  const same = (other: Command): boolean => other.type === command.type && playerIn(other) === playerIn(command);
  return live.pending.some((pending) => same(pending.command)) ? ALREADY_SENT : undefined;
}

type Report = (command: Command, problem: Problem | undefined) => void;

function useRefusal(): [Refused | undefined, Report] {
  const [refusal, setRefusal] = useState<Refused>();
  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const report: Report = (command, problem) => {
    // After a break in the connection, all that waited with this one may be refused with it.
    const withIt = (shown?: Refused): readonly Command[] => (shown && shown !== refusal ? shown.commands : []);
    if (problem) setRefusal((shown) => ({ ...problem, commands: [command, ...withIt(shown)] }));
  };
  return [refusal, report];
}

/** The refusal of commands that were given before the page was loaded. */
export function useRestoredRefusal(live: LiveTable): Refused | undefined {
  const [refusal, report] = useRefusal();
  useEffect(() => {
    for (const { command, answer } of live.takeRestored()) void answer.then((problem) => report(command, problem));
  });
  return refusal;
}

export function useSender(live: LiveTable, token: string | undefined): Sender & { sendWith: SendWith } {
  const [refusal, report] = useRefusal();
  const sendWith: SendWith =
    (held = '') =>
    async (command) => {
      const problem = whyNotSent(live, held, command) ?? (await live.send(command, held));
      report(command, problem);
      return !problem;
    };
  return { refusal, sendWith, send: sendWith(token) };
}
