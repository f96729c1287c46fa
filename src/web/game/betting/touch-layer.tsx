import './prospect-line.css';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { positionOf } from '../../../rules/positions.ts';
import { language } from '../../platform/language/language.ts';
import { betName, betWords, formatChips } from '../../platform/language/words.ts';
import { areaStyle, boxOf, neighbourOf, pointStyle, positionAt, SPOTS, type Spot, spotOf } from '../tapis/geometry.ts';
import { SIMPLE_SPOTS, simplePositionAt } from '../tapis/simple-geometry.ts';
import { cellsCoveredBy, Glow, type Layout } from '../tapis/tapis.tsx';
import type { Prospect } from './lead.ts';

export function ProspectLine({ prospect }: { prospect: Prospect | undefined }): JSX.Element | null {
  return prospect ? <span class={`prospect${prospect.leads ? ' leads' : ''}`}>{prospect.text}</span> : null;
}

interface Props extends Layout {
  /** The selected chip. */
  readonly stake: number;
  readonly onPlace: (bet: string) => void;
  /** What the bet would do for the player's place. */
  readonly prospect: (bet: string) => Prospect | undefined;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A click this soon after a release is that same release. */
const SAME_GESTURE_MS = 100;

const spotsOf = ({ orientation, simple }: Layout): readonly Spot[] => (simple ? SIMPLE_SPOTS[orientation] : SPOTS);

function Preview({ bet, stake, prospect, ...layout }: Omit<Props, 'onPlace'> & { bet: string }): JSX.Element {
  const { orientation } = layout;
  const { pays } = positionOf(bet);
  const line = prospect(bet);
  const spot = spotOf(bet, spotsOf(layout));
  const { x, y } = boxOf(spot, orientation);
  return (
    <>
      <Glow cells={cellsCoveredBy(bet)} {...layout} />
      <div class="aim" style={pointStyle(spot, orientation)} />
      <div class={`preview${line ? ' tall' : ''}`} style={{ '--x': x, '--y': y }} aria-hidden="true">
        <b>{betName(bet)}</b>
        {betWords().pays(formatChips(pays), formatChips(pays * stake))}
        <ProspectLine prospect={line} />
      </div>
    </>
  );
}

/**
 * Press and slide shows the bet, and release places it. Touches are read from their coordinates, because browsers
 * move a tap to whichever element they think was meant. The buttons serve keyboards and screen readers.
 * On the simple tapis a finger keeps the box where it came down, however it slips.
 */
export function TouchLayer({ stake, onPlace, prospect, ...layout }: Props): JSX.Element {
  const { orientation, simple } = layout;
  const spots = spotsOf(layout);
  const [aimed, setAimed] = useState<string>();
  /** The position under each finger when it came down. */
  const pressed = useRef(new Map<number, string | undefined>());
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  function under(event: JSX.TargetedPointerEvent<HTMLElement>): string | undefined {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    if (!simple) return positionAt(x, y, orientation);
    return pressed.current.get(event.pointerId) ?? simplePositionAt(x, y, orientation);
  }

  const betOf = ({ target }: Event): string | undefined => (target as HTMLElement).dataset.bet;

  function move(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    const [bet, arrow] = [betOf(event), ARROWS[event.key]];
    if (event.key === 'Escape') setAimed(undefined);
    if (!bet || !arrow) return;
    event.preventDefault();
    const next = neighbourOf(bet, ...arrow, orientation, spots);
    event.currentTarget.querySelector<HTMLElement>(`[data-bet="${next}"]`)?.focus();
  }

  /** One stop for the Tab key, which follows the arrows. */
  function focus(event: JSX.TargetedFocusEvent<HTMLElement>): void {
    const target = event.target as HTMLElement;
    event.currentTarget.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    target.tabIndex = 0;
    if (target.matches(':focus-visible')) setAimed(betOf(event));
  }

  const lang = language();
  const buttons = useMemo(
    () =>
      spots.map(({ id, area }) => (
        <button
          key={id}
          type="button"
          data-bet={id}
          lang={lang}
          tabIndex={id === '0' ? 0 : -1}
          aria-label={betName(id)}
          style={areaStyle(area, orientation)}
        />
      )),
    [spots, orientation, lang],
  );

  return (
    <>
      {aimed && <Preview bet={aimed} stake={stake} {...layout} prospect={prospect} />}
      <fieldset
        class="touch"
        aria-label="Tapis"
        data-repeatable
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          pressed.current.set(event.pointerId, under(event));
          setAimed(under(event));
        }}
        onPointerMove={(event) => setAimed(under(event))}
        onPointerUp={(event) => {
          const bet = pressed.current.has(event.pointerId) ? under(event) : undefined;
          pressed.current.delete(event.pointerId);
          releasedAt.current = event.timeStamp;
          setAimed(undefined);
          if (bet) onPlace(bet);
        }}
        onPointerLeave={(event) => {
          pressed.current.delete(event.pointerId);
          setAimed(undefined);
        }}
        onClick={(event) => {
          const bet = betOf(event);
          if (bet && event.detail === 0 && event.timeStamp - releasedAt.current > SAME_GESTURE_MS) onPlace(bet);
        }}
        // Or the browser would replay the tap as a mouse's, before it draws the chip.
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={move}
        onFocusIn={focus}
        onFocusOut={() => pressed.current.size === 0 && setAimed(undefined)}
      >
        {buttons}
      </fieldset>
    </>
  );
}
