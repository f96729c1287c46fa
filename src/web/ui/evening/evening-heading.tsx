import './evening.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLogo } from './logo.tsx';

function fit(box: HTMLElement, lines: HTMLElement): void {
  const spills = (): boolean => lines.offsetHeight > box.clientHeight || lines.scrollWidth > box.clientWidth;
  const shrink = (overflowWrap: string, smallest: number): void => {
    Object.assign(lines.style, { overflowWrap, fontSize: '' });
    for (let scale = 0.95; spills() && scale > smallest; scale *= 0.95) lines.style.fontSize = `${scale}em`;
  };
  // A word is broken only if it would be too small whole.
  shrink('normal', 0.45);
  if (spills()) shrink('anywhere', 0.2);
}

/** Users' text on as many lines as it takes, shrunk until it fits a box whose size does not depend on it. */
function FitLines({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const lines = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => {
      if (box.current && lines.current) fit(box.current, lines.current);
    };
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [text]);
  return (
    <span class="fit-lines" ref={box}>
      <bdi ref={lines}>{text}</bdi>
    </span>
  );
}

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
