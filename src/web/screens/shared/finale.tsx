import type { JSX } from 'preact';
import type { Owner } from '../../game/chips/chip.tsx';
import { CEREMONY, hasPodium } from '../../game/finale/ceremony.ts';
import { Confetti } from '../../game/finale/confetti.tsx';
import { DebriefButton } from '../../game/finale/debrief.tsx';
import { PhoneStory } from '../../game/finale/phone-story.tsx';
import { Podium } from '../../game/finale/podium.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { useCeremony } from '../../game/finale/use-ceremony.ts';
import { useStory } from '../../game/finale/use-story.ts';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  readonly owners: ReadonlyMap<string, Owner>;
}

export function Finale({ shared: { backend, table, live }, owners }: Props): JSX.Element {
  const told = useCeremony(table, live);
  const story = useStory(backend, table);
  const played = hasPodium(table);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also from the keyboard
    <div class="shared-finale" tabIndex={0}>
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
