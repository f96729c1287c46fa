import './evening.css';
import type { JSX } from 'preact';
import { FitLines } from './fit-lines.tsx';
import { useLogo } from './use-logo.ts';

/** The head of a screen that the room sees: the organiser's logo and title, or else the game's name. */
export function EveningHeading({ title }: { title: string | null }): JSX.Element {
  const { logo } = useLogo();
  if (!title && !logo) return <h1>La Roulette</h1>;
  return (
    <h1 class={title ? 'evening titled' : 'evening'}>
      {logo && <img class="logo" src={logo} alt="" />}
      <FitLines text={title ?? 'La Roulette'} />
    </h1>
  );
}
