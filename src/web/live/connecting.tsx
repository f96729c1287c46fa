import './connecting.css';
import type { JSX } from 'preact';
import type { LiveTable } from '../../client/live-table.ts';
import { explain } from '../i18n/refusals.ts';
import { common } from '../i18n/words.ts';

function adviceOn(obstacle: NonNullable<LiveTable['obstacle']>): [cause: string, cures: string[]] {
  const words = common();
  if (obstacle === 'blocked') return [words.blocked, words.blockedCures];
  return obstacle === 'unreachable' ? [words.serverSilent, words.serverSilentCures] : [explain(obstacle), []];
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
