import './dock.css';
import type { JSX } from 'preact';
import { isUnconfirmed, type PredictedTable } from '../../../client/predict.ts';
import { newStakesOf, playerOf, settingsInForce, whyNoBet } from '../../../table/queries.ts';
import { rackOf } from '../../../table/settings.ts';
import type { Player } from '../../../table/state.ts';
import { common, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Chip } from '../chips/chip.tsx';
import { colourSeatOf } from '../chips/colours.ts';

interface Props {
  readonly table: PredictedTable;
  readonly player: Player;
  readonly stake: number;
  readonly onStake: (stake: number) => void;
  readonly send: Send;
}

/** The chip rack, and undo, clear, repeat and ready. */
export function Dock({ table, player, stake, onStake, send }: Props): JSX.Element {
  const words = playerWords();
  const { round } = table;
  const settings = settingsInForce(table);
  const open = !whyNoBet(table);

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
            <Chip seat={colourSeatOf(table, player)} amount={value} />
          </button>
        ))}
        <p>
          <small>{words.staked}</small>
          <span class={isUnconfirmed(table, (each) => newStakesOf(each, player.id)) ? 'unconfirmed' : undefined}>
            {newStakesOf(table, player.id)}
            {settings.maxPerDraw !== null && `\u00a0/\u00a0${settings.maxPerDraw}`}
          </span>
        </p>
      </fieldset>
      <div class="actions">
        {action('undo', 'undo', player.placings.length > 0)}
        {action('clear', 'cross', player.placings.length > 0)}
        {action('repeat', 'repeat', player.previous.length > 0)}
        <button
          type="button"
          class="button"
          aria-disabled={!open}
          aria-pressed={
            isUnconfirmed(table, (each) => playerOf(each, player.id)?.ready) ? 'mixed' : open && player.ready
          }
          onClick={() => open && send({ type: 'ready', round, ready: !player.ready })}
        >
          <Icon name="tick" />
          {words.ready}
        </button>
      </div>
    </div>
  );
}
