import './rail.css';
import type { JSX } from 'preact';
import type { PredictedRack } from '../../../client/predict.ts';
import { rankedSeats, type Seat } from '../../../protocol/views/game-view.ts';
import type { HostSeat, StageView } from '../../../protocol/views/host-views.ts';
import { betsAreOpen, netOf } from '../../../table/queries.ts';
import { paymentsWithHalves } from '../../../table/ritual/payments.ts';
import { soleLeaderOf } from '../../../table/ritual/remarks.ts';
import type { Payment } from '../../../table/state.ts';
import { useMedia } from '../../platform/hooks.ts';
import { common, formatChips, formatNet, netClass, sharedWords, stageWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { balanceOf } from '../betting/pending.ts';
import { type Owner, OwnerChip } from '../chips/chip.tsx';
import { bigWinnersAt, isPaid, scoresAsTold, unpaid } from '../ritual/reveal.ts';
import type { HostSlots } from '../slots.ts';

/** The places that are played from this screen: a tap picks one up. */
export interface Racks {
  readonly held: readonly PredictedRack[];
  readonly selected: string | undefined;
  readonly onSelect: (player: string) => void;
  /** In the lobby, for a seat that was given by mistake. */
  readonly onRemove?: (player: string) => void;
}

interface Props {
  readonly racks?: Racks;
  readonly view: StageView;
  readonly slots: HostSlots;
  readonly owners: ReadonlyMap<string, Owner>;
  readonly elapsed: number;
}

const ONE_ROW = 6;
const UPRIGHT_COLUMNS = 3;

interface PlaceProps extends Props {
  readonly player: HostSeat;
  readonly leader: string | undefined;
  readonly rank: number | undefined;
  readonly payments: readonly Payment[];
}

function Place({
  player,
  view,
  slots: { RailNote },
  racks,
  owners,
  elapsed,
  leader,
  rank,
  payments,
}: PlaceProps): JSX.Element {
  const words = common();
  const { id, name, advanced, bot } = player;
  const rack = racks?.held.find((each) => each.id === id);
  const chips = rack ? balanceOf(rack) : player.chips;
  const ready = player.ready && (rack?.ready ?? true);
  const owed = unpaid(view, payments, elapsed);
  const halvings = view.halvings.filter((each) => each.player === id);
  const net = isPaid(view, payments, elapsed) ? netOf(paymentsWithHalves({ payments, halvings })) : 0;
  return (
    <>
      <OwnerChip owner={owners.get(id)} />
      {leader === id && (
        <span class="crown">
          <Icon name="crown" label={stageWords().leader} />
        </span>
      )}
      {leader !== id && rank && <span class="place">{rank}</span>}
      <div>
        <Fit text={name} />
        <p>
          <b>{formatChips(chips - owed)}</b>
          {net !== 0 && <span class={`change ${netClass(net)}`}>{formatNet(net)}</span>}
          {RailNote && <RailNote view={scoresAsTold(view, elapsed)} player={id} showsNet={net !== 0} />}
          {advanced > 0 && <small>{words.advanced(formatChips(advanced))}</small>}
          {bot && <Icon name="bot" label={words.bot} />}
          {!bot && ready && betsAreOpen(view) && <Icon name="tick" label={words.ready} />}
          {!bot && !view.connected.includes(id) && <Icon name="away" label={words.away} />}
        </p>
      </div>
    </>
  );
}

/** A place slides from its seat to its rank, so a new order lays nothing out. The gaps are the rail's. */
function slide(from: number, to: number, columns: number): JSX.CSSProperties {
  const right = (to % columns) - (from % columns);
  const down = Math.floor(to / columns) - Math.floor(from / columns);
  return { zIndex: -to, transform: `translate(calc(${right} * (100% + 1em)), calc(${down} * (100% + 0.5em)))` };
}

/** Everybody's chips, in rank order. Racks keep their places instead, so that none moves under a finger. */
export function Rail(props: Props): JSX.Element {
  const upright = useMedia('(orientation: portrait)');
  const { view, slots, elapsed, racks } = props;
  const told = scoresAsTold(view, elapsed);
  const ranking = rankedSeats(told);
  const ids = racks?.held.map(({ id }) => id);
  const players = slots.onRail?.(told, ids) ?? [...view.players].sort((a, b) => a.seat - b.seat);
  if (players.length === 0) return <p class="rail empty">{stageWords().emptyRail}</p>;
  const rankOf = ({ id }: Seat): number => told.scores.players[id]?.rank ?? 0;
  const allLevel = ranking.every(({ rank }) => rank === 1);
  const order = [...players].sort((a, b) => rankOf(a) - rankOf(b));
  const lucky = bigWinnersAt(view, elapsed);
  const across = players.length > ONE_ROW ? Math.ceil(players.length / 2) : players.length;
  const columns = upright ? UPRIGHT_COLUMNS : across;
  return (
    <ul class={racks ? 'rail' : 'rail ranked'} aria-label={stageWords().players} style={{ '--columns': columns }}>
      {players.map((player, index) => (
        <li
          key={player.id}
          class={lucky.includes(player.id) ? 'lucky' : undefined}
          data-seat={player.seat}
          style={racks ? undefined : slide(index, order.indexOf(player), columns)}
        >
          <Place
            {...props}
            player={player}
            leader={soleLeaderOf(ranking)}
            rank={allLevel ? undefined : rankOf(player)}
            payments={view.payments.filter((each) => each.player === player.id)}
          />
          {racks && ids?.includes(player.id) && (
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
