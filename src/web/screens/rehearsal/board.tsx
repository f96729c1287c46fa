// What every drill is made of: a line that asks or explains, the tapis with its stakes, and the way on.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Table } from '../../../table/state.ts';
import { Chip } from '../../game/chips/chip.tsx';
import { Plate } from '../../game/chips/plate.tsx';
import { chipSpotsOn, pointStyle, spotOf } from '../../game/tapis/geometry.ts';
import { cellsCoveredBy, Glow, Tapis, Winning } from '../../game/tapis/tapis.tsx';
import { useMedia, useSize } from '../../platform/hooks.ts';
import { betName, rehearsalWords, wheelWords } from '../../platform/language/words.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Question, Stake } from './questions.ts';

export interface Verdict {
  readonly right: boolean;
  /** One line. */
  readonly why: string;
  /** The stake that it speaks of. */
  readonly about?: Stake;
}

export interface DrillProps {
  readonly question: Question;
  readonly level: number;
  readonly verdict: Verdict | undefined;
  /** The voice and the wheel follow it. */
  readonly table: Table;
  readonly setTable: (table: Table) => void;
  readonly onAnswer: (verdict: Verdict) => void;
  readonly onNext: () => void;
}

export const stakeName = ({ stake, bet }: Stake): string => wheelWords().stakeOn(stake, betName(bet));

interface PromptProps {
  readonly number: number | undefined;
  readonly verdict: Verdict | undefined;
  readonly children: ComponentChildren;
}

/** The number, and the question until there is a verdict. */
export function Prompt({ number, verdict, children }: PromptProps): JSX.Element {
  const words = rehearsalWords();
  const name = verdict?.right ? 'right' : 'wrong';
  return (
    <div class="drill-prompt" role="status">
      {number !== undefined && (
        <span data-number={number}>
          <Plate number={number} />
        </span>
      )}
      {verdict ? (
        <p data-verdict={name}>
          <b>{words[name]}</b> {verdict.why}
        </p>
      ) : (
        <p>{children}</p>
      )}
    </div>
  );
}

interface BoardProps {
  readonly number: number;
  readonly stakes: readonly Stake[];
  /** Whether what the number wins is lit. */
  readonly lit?: boolean;
  /** Its numbers are lit instead. */
  readonly about?: Stake;
  readonly lookOf?: (stake: Stake) => 'kept' | 'raked' | undefined;
  readonly noteOf?: (stake: Stake) => string;
  readonly onTouch?: (stake: Stake) => void;
}

export function Board({ number, stakes, lit, about, lookOf, noteOf, onTouch }: BoardProps): JSX.Element {
  const orientation = useMedia('(orientation: landscape) and (min-height: 521px)') ? 'lying' : 'upright';
  const scene = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scene);

  function pile(stake: Stake): JSX.Element {
    const { bet } = stake;
    const look = lookOf?.(stake);
    const shared = {
      class: `drill-stake ${look ?? ''} ${stake === about ? 'about' : ''}`,
      style: pointStyle(chipSpotsOn(bet, 1, orientation)[0] ?? spotOf(bet), orientation),
      'data-bet': bet,
      'data-stake': stake.stake,
      'aria-label': stakeName(stake),
    };
    const chip = <Chip seat={look === 'kept' ? 5 : 0} amount={stake.stake} />;
    return onTouch ? (
      <button
        key={bet}
        type="button"
        {...shared}
        data-repeatable
        aria-pressed={look === 'kept'}
        onClick={() => onTouch(stake)}
      >
        {chip}
        {look === 'kept' && <Icon name="tick" />}
      </button>
    ) : (
      <span key={bet} role="img" {...shared}>
        {chip}
        {noteOf && <small>{noteOf(stake)}</small>}
      </span>
    );
  }
  return (
    <div
      ref={scene}
      style={{ '--width': `${width}px`, '--height': `${height}px` }}
      class={lit && !about ? 'drill-scene lit-up' : 'drill-scene'}
    >
      <Tapis orientation={orientation}>
        <Winning number={number} orientation={orientation} />
        {about && (
          <div class="drill-covered">
            <Glow cells={cellsCoveredBy(about.bet)} orientation={orientation} />
          </div>
        )}
        {stakes.map(pile)}
      </Tapis>
    </div>
  );
}

/** The ways to answer, and then the button that leads on. It takes the focus, so that Enter presses it. */
export function Answers(props: Pick<DrillProps, 'verdict' | 'onNext'> & { children: ComponentChildren }): JSX.Element {
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus(), [props.verdict]);
  return (
    <div class="drill-answers">
      {props.verdict ? (
        <button key="next" ref={next} type="button" class="button primary wide" onClick={props.onNext}>
          {rehearsalWords().next}
        </button>
      ) : (
        props.children
      )}
    </div>
  );
}
