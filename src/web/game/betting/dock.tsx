import './dock.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PredictedRack } from '../../../client/predict.ts';
import type { GameView, Seat } from '../../../protocol/views/game-view.ts';
import { newStakesOf, settingsInForce, whyNoBet } from '../../../table/queries.ts';
import { rackOf } from '../../../table/settings.ts';
import { common, formatChips, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Chip } from '../chips/chip.tsx';
import { colourSeatOf } from '../chips/colours.ts';
import { balanceOf } from './pending.ts';

/** The selected chip. It steps down by itself when the player can no longer afford it. */
export function useStake(view: GameView, chips: number): [number, (stake: number) => void] {
  const settings = settingsInForce(view);
  const [wanted, setWanted] = useState(settings.minStake);
  const affordable = rackOf(settings).filter((value) => value <= Math.min(wanted, chips));
  return [affordable.at(-1) ?? settings.minStake, setWanted];
}

/** `unpaid` is what the croupier has yet to push toward the player. */
export function Balance({ rack, unpaid = 0 }: { rack: PredictedRack; unpaid?: number }): JSX.Element {
  const look = rack.chips === rack.saved.chips ? 'balance' : 'balance unconfirmed';
  return <b class={look}>{formatChips(balanceOf(rack) - unpaid)}</b>;
}

interface Props {
  readonly view: GameView;
  readonly player: Seat;
  readonly rack: PredictedRack;
  readonly stake: number;
  readonly onStake: (stake: number) => void;
  readonly send: Send;
}

/** The chip rack, and undo, clear, repeat and ready. */
export function Dock({ view, player, rack, stake, onStake, send }: Props): JSX.Element {
  const words = playerWords();
  const { round } = view;
  const settings = settingsInForce(view);
  const staked = newStakesOf(rack, rack.id);
  const open = !whyNoBet(view);

  // `aria-disabled` keeps the keyboard's focus on a button that has just done its job.
  const action = (type: 'undo' | 'clear' | 'repeat', icon: IconName, possible: boolean): JSX.Element => (
    <button
      type="button"
      class="button quiet"
      aria-disabled={!open || !possible}
      onClick={() => open && possible && send({ type, round })}
    >
      <Icon name={icon} />
      {words[type]}
    </button>
  );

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
        {action('undo', 'undo', rack.placings.length > 0)}
        {action('clear', 'cross', rack.placings.length > 0)}
        {action('repeat', 'repeat', rack.previous.length > 0)}
        <button
          type="button"
          class="button"
          aria-disabled={!open}
          aria-pressed={rack.ready !== rack.saved.ready ? 'mixed' : open && rack.ready}
          onClick={() => open && send({ type: 'ready', round, ready: !rack.ready })}
        >
          <Icon name="tick" />
          {words.ready}
        </button>
      </div>
    </div>
  );
}
