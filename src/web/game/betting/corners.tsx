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
import type { Prospect } from './lead.ts';
import { ProspectLine, TouchLayer } from './touch-layer.tsx';

const Help = lazy(async () => (await import('./help.tsx')).Help);
const Racetrack = lazy(async () => (await import('./racetrack.tsx')).Racetrack);

interface CornerProps {
  readonly orientation: Orientation;
  readonly u: 0 | 4;
  readonly v?: 0 | 13;
  readonly icon: IconName;
  readonly title: string;
  readonly children: (close: () => void) => ComponentChildren;
}

function Corner({ orientation, u, v = 0, icon, title, children }: CornerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  // It stops short of the lines, where the bets on zero stand.
  const style = areaStyle(
    { u: u === 0 ? 0 : u + 0.2, v: v === 0 ? 0 : v + 0.1, du: 0.8, dv: v === 0 ? 0.9 : 0.8 },
    orientation,
  );
  return (
    <>
      <button
        type="button"
        class={`corner${v === 0 ? '' : ' low'}`}
        style={style}
        aria-label={title}
        title={title}
        onClick={() => setOpen(true)}
      >
        <Icon name={icon} />
      </button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

export function HelpCorner({ orientation, settings }: { orientation: Orientation; settings: Settings }): JSX.Element {
  return (
    <Corner orientation={orientation} u={4} icon="help" title={betWords().help}>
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
      <Corner orientation={orientation} u={0} icon="grid" title={words.picker}>
        {(close) => <Picker stake={stake} prospect={prospect} onPlace={placeAfter(close)} />}
      </Corner>
      {settings.announced && (
        <Corner orientation={orientation} u={0} v={13} icon="track" title={words.announced}>
          {(close) => <Racetrack stake={stake} onPlace={placeAfter(close)} />}
        </Corner>
      )}
    </>
  );
}

/** Every way to place a chip: on the tapis, or from its corners. */
export function PlacingLayers({ settings, ...placing }: ComponentProps<typeof BettingCorners>): JSX.Element {
  return (
    <>
      <TouchLayer {...placing} />
      <BettingCorners settings={settings} {...placing} />
    </>
  );
}
