import type { JSX } from 'preact';
import type { Owner } from '../../game/chips/chip.tsx';
import { CEREMONY, hasPodium } from '../../game/finale/ceremony.ts';
import { Confetti } from '../../game/finale/confetti.tsx';
import { DebriefButton } from '../../game/finale/debrief.tsx';
import { useCeremony } from '../../game/finale/ending.ts';
import { PhoneStory } from '../../game/finale/phone-story.tsx';
import { Podium } from '../../game/finale/podium.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { useStory } from '../../game/finale/use-story.ts';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  readonly owners: ReadonlyMap<string, Owner>;
}

export function Finale({ shared: { backend, view, live }, owners }: Props): JSX.Element {
  const told = useCeremony(view, live);
  const story = useStory(backend, view);
  const played = hasPodium(view);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also from the keyboard
    <div class="shared-finale" tabIndex={0}>
      {played && <Podium view={view} owners={owners} told={told} />}
      {told >= CEREMONY.first && (
        <>
          <div class="card">
            <Standings view={view} />
          </div>
          <PhoneStory backend={backend} view={view} />
          {story && <DebriefButton debrief={story.debrief} />}
          {played && <Confetti />}
        </>
      )}
    </div>
  );
}
