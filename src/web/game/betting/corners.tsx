// The buttons in the empty corners of the tapis, each with the dialog that it opens.
import './corners.css';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { POSITIONS } from '../../../rules/positions.ts';
import type { Settings } from '../../../table/settings.ts';
import { betName, betWords, common, formatChips } from '../../platform/language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { NumberGrid } from '../chips/plate.tsx';
import { areaStyle, type Orientation } from '../tapis/geometry.ts';
import { type CornerName, simpleCorner } from '../tapis/simple-geometry.ts';
import type { Layout } from '../tapis/tapis.tsx';
import type { Prospect } from './lead.ts';
import { ProspectLine, TouchLayer } from './touch-layer.tsx';

const Help = lazy(async () => (await import('./help.tsx')).Help);
const Racetrack = lazy(async () => (await import('./racetrack.tsx')).Racetrack);

/** Beside the zero and the columns. They stop short of the lines, where bets stand. */
const CORNERS = {
  picker: { u: 0, v: 0, du: 0.8, dv: 0.9 },
  help: { u: 4.2, v: 0, du: 0.8, dv: 0.9 },
  switch: { u: 0, v: 13.1, du: 0.8, dv: 0.8 },
  sound: { u: 4.2, v: 13.1, du: 0.8, dv: 0.8 },
};

export function cornerStyle(name: CornerName, { orientation, simple }: Layout): Record<string, string> {
  return areaStyle(simple ? simpleCorner(name, orientation) : CORNERS[name], orientation);
}

interface ButtonProps {
  readonly style: Record<string, string>;
  /** Whether the result covers it. */
  readonly low?: boolean;
  readonly icon: IconName;
  readonly title: string;
}

export function CornerButton({ style, low, icon, title, onClick }: ButtonProps & { onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class={`corner${low ? ' low' : ''}`}
      style={style}
      aria-label={title}
      title={title}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

function Corner({
  children,
  ...button
}: ButtonProps & { children: (close: () => void) => ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <CornerButton {...button} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={button.title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

export function HelpCorner({ settings, ...layout }: Layout & { settings: Settings }): JSX.Element {
  return (
    <Corner style={cornerStyle('help', layout)} low={layout.simple} icon="help" title={betWords().help}>
      {() => <Help settings={settings} />}
    </Corner>
  );
}

interface PickerProps {
  readonly stake: number;
  readonly onPlace: (bet: string) => void;
  readonly prospect: (bet: string) => Prospect | undefined;
}

/** Betting with no precision: a number, then a large button for each bet that holds it. */
function Picker({ stake, onPlace, prospect }: PickerProps): JSX.Element {
  const words = betWords();
  const [number, setNumber] = useState<number>();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (number !== undefined) box.current?.querySelector('button')?.focus();
  }, [number]);
  if (number === undefined) return <NumberGrid label={words.picker} onPick={setNumber} />;
  return (
    <>
      <div class="row">
        <b class="grow">{words.pickerFor(number, common().chips(stake))}</b>
        <button type="button" class="button quiet" onClick={() => setNumber(undefined)}>
          {words.pickerBack}
        </button>
      </div>
      <div class="bet-list" ref={box}>
        {POSITIONS.filter(({ numbers }) => numbers.includes(number)).map(({ id, pays }) => (
          <button key={id} type="button" class="button" data-pick={id} onClick={() => onPlace(id)}>
            {betName(id)} <small>{words.gain(formatChips(pays * stake))}</small>
            <ProspectLine prospect={prospect(id)} />
          </button>
        ))}
      </div>
    </>
  );
}

/** The ways to bet that need no precision: by number, and on the racetrack where the organiser allows it. */
export function BettingCorners(props: PickerProps & { orientation: Orientation; settings: Settings }): JSX.Element {
  const { orientation, settings, stake, onPlace, prospect } = props;
  const words = betWords();
  const placeAfter = (close: () => void) => (bet: string) => {
    close();
    onPlace(bet);
  };
  return (
    <>
      <Corner style={areaStyle(CORNERS.picker, orientation)} icon="grid" title={words.picker}>
        {(close) => <Picker stake={stake} prospect={prospect} onPlace={placeAfter(close)} />}
      </Corner>
      {settings.announced && (
        <Corner style={cornerStyle('switch', { orientation })} low icon="track" title={words.announced}>
          {(close) => <Racetrack stake={stake} onPlace={placeAfter(close)} />}
        </Corner>
      )}
    </>
  );
}

/** Every way to place a chip: on the tapis, or from its corners. */
export function PlacingLayers({ settings, ...placing }: ComponentProps<typeof BettingCorners> & Layout): JSX.Element {
  return (
    <>
      {/* What was aimed at on one tapis may not exist on the other. */}
      <TouchLayer key={placing.simple ? 'simple' : 'full'} {...placing} />
      {!placing.simple && <BettingCorners settings={settings} {...placing} />}
    </>
  );
}
