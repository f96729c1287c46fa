import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { RuleSetName } from '../../../rules/settlement.ts';
import { traitsOf } from '../../../rules/wheel.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { betWords } from '../../platform/language/words.ts';
import { EveningHeading } from '../../ui/evening/evening-heading.tsx';
import { useLogo } from '../../ui/evening/logo.tsx';
import { Fit } from '../../ui/fit.tsx';

/** The evening's. */
export const Title = createContext<string | null>(null);

interface HeadingProps {
  readonly title: string;
  readonly note?: string;
  /** A letterhead above it has the evening's title and logo. */
  readonly plain?: boolean;
}

export function Heading({ title, note, plain }: HeadingProps): JSX.Element {
  const evening = useContext(Title);
  const { logo } = useLogo();
  return (
    <header class="kit-heading">
      {logo && !plain && <img src={logo} alt="" />}
      <p>
        <Fit text={[isolated((!plain && evening) || 'La Roulette'), note].filter(Boolean).join(' · ')} />
      </p>
      <h2>{title}</h2>
    </header>
  );
}

interface DrawingProps {
  readonly width: number;
  readonly height: number;
  /** Without one, the drawing only repeats the text beside it. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A drawing at true size: one unit is one millimetre on paper. */
export function Drawing({ width, height, label, children }: DrawingProps): JSX.Element {
  return (
    <svg
      class="kit-drawing"
      width={`${width}mm`}
      height={`${height}mm`}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {children}
    </svg>
  );
}

interface LabelProps {
  readonly x?: number;
  readonly y?: number;
  readonly size: number;
  readonly turn?: number;
  readonly look?: string;
  readonly children: ComponentChildren;
}

/** Text centred on a point. */
export function Label({ x = 0, y = 0, size, turn = 0, look, children }: LabelProps): JSX.Element {
  return (
    <text class={look} transform={`translate(${x} ${y}) rotate(${turn})`} y={size * 0.35} font-size={size}>
      {children}
    </text>
  );
}

/** Round the origin. Red is rounded and white, black is square and filled. */
export function NumberPlate({ number, size }: { number: number; size: number }): JSX.Element {
  const colour = traitsOf(number)?.colour;
  const width = size * 1.2;
  return (
    <>
      {colour && (
        <rect
          class={colour === 'noir' ? 'kit-ink' : 'kit-blank'}
          x={-width / 2}
          y={-size / 2}
          width={width}
          height={size}
          rx={colour === 'noir' ? 0 : size * 0.4}
          stroke-width={size / 24}
        />
      )}
      <Label size={size * (colour ? 0.66 : 1)} look={colour === 'noir' ? 'kit-reversed' : undefined}>
        {number}
      </Label>
    </>
  );
}

export function InlinePlate({ number }: { number: number }): JSX.Element {
  return (
    <Drawing width={8} height={6.6}>
      <g transform="translate(4 3.3)">
        <NumberPlate number={number} size={6} />
      </g>
    </Drawing>
  );
}

/** An example chip, round the origin. */
export function LetterChip({ letter }: { letter: string }): JSX.Element {
  return (
    <>
      <circle class="kit-blank" r="4.4" />
      <circle r="3.8" stroke-width="1.2" pathLength={16} stroke-dasharray="1" />
      <Label size={4.4}>{letter}</Label>
    </>
  );
}

export function ZeroRule({ rules, children }: { rules: RuleSetName; children?: ComponentChildren }): JSX.Element {
  const words = betWords();
  return (
    <section class="kit-zero">
      <h3>{words.zeroRule(words.ruleNames[rules])}</h3>
      {children ?? <p>{words.rules[rules]}</p>}
    </section>
  );
}

/** The evening's logo and title, if it has either. */
export function Letterhead(): JSX.Element | null {
  const title = useContext(Title);
  return useLogo().logo || title ? <EveningHeading title={title} /> : null;
}
