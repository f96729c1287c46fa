import './rail.css';
import type { JSX } from 'preact';
import { isUnconfirmed } from '../../../client/predict.ts';
import { LEADERS_LISTED } from '../../../protocol/feed/parts.ts';
import { betsAreOpen, isHall, netOf, playerOf, type Standing } from '../../../table/queries.ts';
import { soleLeaderOf } from '../../../table/ritual/remarks.ts';
import type { Player, Table } from '../../../table/state.ts';
import { RailScore } from '../../formats/stand/rail-score.tsx';
import { formatChips, formatNet, netClass } from '../../platform/language/typography.ts';
import { common, hallHostWords, sharedWords, stageWords } from '../../platform/language/words.ts';
import { useMedia } from '../../platform/use-media.ts';
import { Fit } from '../../ui/fit.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { balanceOf } from '../betting/balance.tsx';
import { type Owner, OwnerChip } from '../chips/chip.tsx';
import { PAY_CUE, paymentsOf, unpaid } from '../ritual/reveal.ts';
import { bigWinnersAt, rankingAt } from './highlights.ts';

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
const UPRIGHT_COLUMNS = 3;
const BY_NAME = new Intl.Collator('fr', { numeric: true });

function Place({
  player,
  table,
  connected,
  owners,
  elapsed,
  leader,
  rank,
  score,
}: Props & { player: Player; leader?: string; rank?: number; score?: number }): JSX.Element {
  const words = common();
  const { id, name, advanced, bot } = player;
  const chips = balanceOf(table, player);
  const ready = player.ready && !isUnconfirmed(table, (each) => playerOf(each, id)?.ready);
  const backers = table.totals?.backers?.[id] ?? 0;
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
      {leader !== id && rank && <span class="place">{rank}</span>}
      <div>
        <Fit text={name} />
        <p>
          <b>{formatChips(chips - owed)}</b>
          {net !== 0 && <span class={`change ${netClass(net)}`}>{formatNet(net)}</span>}
          {table.settings.stand && net === 0 && <RailScore score={score} />}
          {advanced > 0 && <small>{words.advanced(formatChips(advanced))}</small>}
          {backers > 0 && <small class="backers">{hallHostWords().backers(backers)}</small>}
          {bot && <Icon name="bot" label={words.bot} />}
          {!bot && ready && betsAreOpen(table) && <Icon name="tick" label={words.ready} />}
          {!bot && !connected.includes(id) && <Icon name="away" label={words.away} />}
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

/** A hall's rail holds the racks of this screen, the latest arrivals, or the leaders. */
function listedOn({ table, racks }: Props, ranking: readonly Standing[]): readonly Player[] {
  if (!isHall(table)) return [...table.players].sort((a, b) => a.seat - b.seat);
  if (!racks && table.phase === 'lobby') return table.players.slice(-LEADERS_LISTED);
  const ids = racks?.ids ?? ranking.slice(0, LEADERS_LISTED).map(({ player }) => player);
  const listed = table.players.filter(({ id }) => ids.includes(id));
  // Among as many as 240 racks, people look for their name.
  return racks ? listed.sort((a, b) => BY_NAME.compare(a.name, b.name)) : listed;
}

/** Everybody's chips, in rank order. Racks keep their places instead, so that none moves under a finger. */
export function Rail(props: Props): JSX.Element {
  const upright = useMedia('(orientation: portrait)');
  const { table, elapsed, racks } = props;
  const ranking = rankingAt(table, elapsed);
  const players = listedOn(props, ranking);
  if (players.length === 0) return <p class="rail empty">{stageWords().emptyRail}</p>;
  const standings = new Map(ranking.map((each) => [each.player, each]));
  const allLevel = ranking.every(({ rank }) => rank === 1);
  const order = [...players].sort((a, b) => (standings.get(a.id)?.rank ?? 0) - (standings.get(b.id)?.rank ?? 0));
  const lucky = bigWinnersAt(table, elapsed);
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
            rank={allLevel ? undefined : standings.get(player.id)?.rank}
            score={standings.get(player.id)?.score}
          />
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
