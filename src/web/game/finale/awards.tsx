import './awards.css';
import type { JSX } from 'preact';
import { betName } from '../../platform/language/bets.ts';
import { storyWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { OwnerChip, useOwners } from '../chips/chip.tsx';
import { nameIn, type StoryProps } from './chart.tsx';

export function Awards({ story, view, me }: StoryProps): JSX.Element | null {
  const words = storyWords();
  const owners = useOwners(view);
  const awards = story.awards.filter(({ player }) => owners.has(player));
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={words.awards}>
      {awards.map((award, index) => (
        <li key={award.kind} aria-current={award.player === me} style={{ '--turn': index }}>
          <h3>{words.titles[award.kind]}</h3>
          <div class="laureate">
            <OwnerChip owner={owners.get(award.player)} />
            <Fit text={nameIn(view, award.player)} />
          </div>
          <p>{words.feat(award, betName)}</p>
        </li>
      ))}
    </ul>
  );
}
