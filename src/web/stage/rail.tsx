import './rail.css';
import type { JSX } from 'preact';
import { betsAreOpen, netOf } from '../../table/queries.ts';
import type { Player, Table } from '../../table/state.ts';
import { formatChips, formatNet, netClass } from '../i18n/typography.ts';
import { common, sharedWords, stageWords } from '../i18n/words.ts';
import { bigWinOf, leaderOf } from '../show/highlights.ts';
import { PAY_CUE, paidCue, paymentsOf, unpaid } from '../show/reveal.ts';
import { type Owner, OwnerChip } from '../ui/chip.tsx';
import { Fit } from '../ui/fit.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';

/** The places that are played from this screen: a tap picks one up. */
export interface Racks {
  readonly ids: readonly string[];
  readonly selected: string | undefined;
  readonly onSelect: (player: string) => void;
  /** In the lobby, for a seat that was given by mistake. */
  readonly onRemove?: (player: string) => void;
}

interface Props {
  readonly racks?: Racks;
  readonly table: Table;
  readonly connected: readonly string[];
  readonly owners: ReadonlyMap<string, Owner>;
  readonly elapsed: number;
}

const ONE_ROW = 6;

function Place({
  player,
  table,
  connected,
  owners,
  elapsed,
  leader,
}: Props & { player: Player; leader?: string }): JSX.Element {
  const words = common();
  const { id, name, chips, advanced, bot, ready } = player;
  const owed = unpaid(table, id, elapsed);
  const net = owed === 0 && elapsed >= PAY_CUE ? netOf(paymentsOf(table, id)) : 0;
  return (
    <>
      <OwnerChip owner={owners.get(id)} />
      {leader === id && (
        <span class="crown">
          <Icon name="crown" label={stageWords().leader} />
        </span>
      )}
      <div>
        <Fit text={name} />
        <p>
          <b>{formatChips(chips - owed)}</b>
          {net !== 0 && <span class={`change ${netClass(net)}`}>{formatNet(net)}</span>}
          {advanced > 0 && <small>{words.advanced(formatChips(advanced))}</small>}
          {bot && <Icon name="bot" label={words.bot} />}
          {!bot && ready && betsAreOpen(table) && <Icon name="tick" label={words.ready} />}
          {!bot && !connected.includes(id) && <Icon name="away" label={words.away} />}
        </p>
      </div>
    </>
  );
}

/** Everybody's chips. Players keep their places, so that each knows where to look. */
export function Rail(props: Props): JSX.Element {
  const players = [...props.table.players].sort((a, b) => a.seat - b.seat);
  if (players.length === 0) return <p class="rail empty">{stageWords().emptyRail}</p>;
  const { table, elapsed, racks } = props;
  const paid = !table.draw || elapsed >= paidCue(table.draw);
  const leader = leaderOf(table, paid ? 'after' : 'before')?.id;
  const lucky = paid ? bigWinOf(table)?.player.id : undefined;
  const columns = players.length > ONE_ROW ? Math.ceil(players.length / 2) : players.length;
  return (
    <ul class="rail" aria-label={stageWords().players} style={{ '--columns': columns }}>
      {players.map((player) => (
        <li key={player.id} class={player.id === lucky ? 'lucky' : undefined}>
          <Place {...props} player={player} leader={leader} />
          {racks?.ids.includes(player.id) && (
            <button
              type="button"
              class="pick-up"
              aria-label={sharedWords().playAs(player.name)}
              aria-pressed={racks.selected === player.id}
              onClick={() => racks.onSelect(player.id)}
            />
          )}
          {racks?.onRemove && (
            <IconButton
              name="cross"
              label={sharedWords().remove(player.name)}
              onClick={() => racks.onRemove?.(player.id)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
