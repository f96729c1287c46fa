import type { JSX } from 'preact';
import type { LiveTable } from '../../client/live-table.ts';
import { IS_HOSTED } from '../platform/edition.ts';
import { explain } from '../platform/language/refusals.ts';
import { common, hostedWords } from '../platform/language/words.ts';

function adviceOn(obstacle: NonNullable<LiveTable['obstacle']>): [cause: string, cures: string[]] {
  const words = common();
  if (obstacle === 'blocked') return [words.blocked, words.blockedCures];
  if (obstacle !== 'unreachable') return [explain(obstacle), []];
  return IS_HOSTED
    ? [hostedWords().unreachable, [hostedWords().blocked]]
    : [words.serverSilent, words.serverSilentCures];
}

/** Says that the table is on its way, or else what stops it and what to do. */
export function Connecting({ live: { obstacle } }: { live: LiveTable }): JSX.Element {
  const [cause, cures] = obstacle ? adviceOn(obstacle) : [];
  return (
    <div class="connecting" role="status">
      {cause && <p class="problem">{cause}</p>}
      {cures?.map((cure) => (
        <p key={cure}>{cure}</p>
      ))}
      <p class="hint">{cause ? common().keepsTrying : common().connecting}</p>
    </div>
  );
}
