import './dock.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PredictedRack } from '../../../client/predict.ts';
import type { GameView, Seat } from '../../../protocol/views/game-view.ts';
import { betsAreOpen, newStakesOf, settingsInForce, totalOf, whyNoBet } from '../../../table/queries.ts';
import { rackOf } from '../../../table/settings.ts';
import { betWords, common, formatChips, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Icon } from '../../ui/icon.tsx';
import { Chip } from '../chips/chip.tsx';
import { colourSeatOf } from '../chips/colours.ts';
import { hasSimpleBox } from '../tapis/simple-geometry.ts';
import { simpleBetName } from '../tapis/tapis.tsx';
import { balanceOf } from './pending.ts';

/** The wanted chip, or a lower one when the player can no longer afford it. */
export function affordableStake(view: GameView, wanted: number, chips: number): number {
  const settings = settingsInForce(view);
  return (
    rackOf(settings)
      .filter((value) => value <= Math.min(wanted, chips))
      .at(-1) ?? settings.minStake
  );
}

/** The selected chip. */
export function useStake(view: GameView, chips: number): [number, (stake: number) => void] {
  const [wanted, setWanted] = useState(view.settings.minStake);
  return [affordableStake(view, wanted, chips), setWanted];
}

/** `unpaid` is what the croupier has yet to push toward the player. */
export function Balance({ rack, unpaid = 0 }: { rack: PredictedRack; unpaid?: number }): JSX.Element {
  const look = rack.chips === rack.saved.chips ? 'balance' : 'balance unconfirmed';
  return <b class={look}>{formatChips(balanceOf(rack) - unpaid)}</b>;
}

const ICONS = { undo: 'undo', clear: 'cross', repeat: 'repeat' } as const;

interface Props {
  readonly view: GameView;
  readonly player: Seat;
  readonly rack: PredictedRack;
  readonly stake: number;
  readonly onStake: (stake: number) => void;
  readonly send: Send;
  /** In place of « Prêt ». */
  readonly done?: JSX.Element;
}

type ActionProps = Pick<Props, 'view' | 'rack' | 'send'>;

/** `aria-disabled` keeps the keyboard's focus on a button that has just done its job. */
function Action({ view, rack, send, type }: ActionProps & { type: keyof typeof ICONS }): JSX.Element {
  const possible = !whyNoBet(view) && (type === 'repeat' ? rack.previous : rack.placings).length > 0;
  return (
    <button
      type="button"
      class="button quiet"
      aria-disabled={!possible}
      onClick={() => possible && send({ type, round: view.round })}
    >
      <Icon name={ICONS[type]} />
      {playerWords()[type]}
    </button>
  );
}

function Ready({ view, rack, send }: ActionProps): JSX.Element {
  const open = !whyNoBet(view);
  return (
    <button
      type="button"
      class="button"
      aria-disabled={!open}
      aria-pressed={rack.ready !== rack.saved.ready ? 'mixed' : open && rack.ready}
      onClick={() => open && send({ type: 'ready', round: view.round, ready: !rack.ready })}
    >
      <Icon name="tick" />
      {playerWords().ready}
    </button>
  );
}

/** The chip rack, and undo, clear, repeat and ready. */
export function Dock({ player, stake, onStake, done, ...acting }: Props): JSX.Element {
  const { view, rack } = acting;
  const words = playerWords();
  const settings = settingsInForce(view);
  const staked = newStakesOf(rack, rack.id);
  return (
    <div class="dock">
      <fieldset class="rack" aria-label={words.rack} data-repeatable>
        {rackOf(settings).map((value) => (
          <button
            key={value}
            type="button"
            aria-label={common().chips(value)}
            aria-pressed={value === stake}
            onClick={() => onStake(value)}
          >
            <Chip seat={colourSeatOf(view, player)} amount={value} />
          </button>
        ))}
        <p>
          <small>{words.staked}</small>
          <span class={staked === newStakesOf(rack.saved, rack.id) ? undefined : 'unconfirmed'}>
            {staked}
            {settings.maxPerDraw !== null && `\u00a0/\u00a0${settings.maxPerDraw}`}
          </span>
        </p>
      </fieldset>
      <div class="actions">
        <Action type="undo" {...acting} />
        <Action type="clear" {...acting} />
        <Action type="repeat" {...acting} />
        {done ?? <Ready {...acting} />}
      </div>
    </div>
  );
}

/** What the player has staked, as the simple tapis says it. It tells of the stakes that it has no box for. */
function simpleStakeLine({ placings }: PredictedRack): string {
  const words = betWords().simple;
  const stakes = placings.flat();
  const hidden = stakes.filter(({ bet }) => !hasSimpleBox(bet));
  if (hidden.length > 0) return words.elsewhere(common().chips(totalOf(hidden)));
  const [bet, ...others] = new Set(stakes.map(({ bet }) => bet));
  if (bet === undefined) return words.tap;
  return others.length > 0 ? common().chips(totalOf(stakes)) : words.on(simpleBetName(bet));
}

/** For the simple tapis, whose stake is fixed. */
export function SimpleDock({ player, stake, done, ...acting }: Omit<Props, 'onStake'>): JSX.Element {
  const { view, rack } = acting;
  return (
    <div class="simple-dock">
      <span role="img" aria-label={common().chips(stake)}>
        <Chip seat={colourSeatOf(view, player)} amount={stake} />
      </span>
      <p>{betsAreOpen(view) && simpleStakeLine(rack)}</p>
      <Action type="clear" {...acting} />
      {done ?? <Ready {...acting} />}
    </div>
  );
}
