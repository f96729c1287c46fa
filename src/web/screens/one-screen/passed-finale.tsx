import type { JSX } from 'preact';
import { CEREMONY, hasPodium } from '../../finale/ceremony.ts';
import { Confetti } from '../../finale/confetti.tsx';
import { DebriefButton } from '../../finale/debrief.tsx';
import { PhoneStory } from '../../finale/phone-story.tsx';
import { Podium } from '../../finale/podium.tsx';
import { useCeremony } from '../../finale/use-ceremony.ts';
import { useStory } from '../../finale/use-story.ts';
import type { Owner } from '../../ui/chip.tsx';
import { Standings } from '../../ui/standings.tsx';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  readonly owners: ReadonlyMap<string, Owner>;
}

export function PassedFinale({ shared: { backend, table, live }, owners }: Props): JSX.Element {
  const told = useCeremony(table, live);
  const story = useStory(backend, table);
  const played = hasPodium(table);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also from the keyboard
    <div class="passed-finale" tabIndex={0}>
      {played && <Podium table={table} owners={owners} told={told} />}
      {told >= CEREMONY.first && (
        <>
          <div class="card">
            <Standings table={table} />
          </div>
          <PhoneStory backend={backend} table={table} />
          {story && <DebriefButton debrief={story.debrief} />}
          {played && <Confetti />}
        </>
      )}
    </div>
  );
}
