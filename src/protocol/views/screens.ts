// Which view each screen is sent.

import { CROUPIER } from '../../table/context.ts';
import { formatOf } from '../../table/format.ts';
import { playerOf, spectatorOf } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';
import type { Greeting, ScreenKind, Status } from '../frames.ts';
import { gameView } from './game-view.ts';
import { booksOf, type DeskView, deskView, type StageView, stageView } from './host-views.ts';
import { type OwnView, ownView } from './own-view.ts';
import { type PhoneOptions, type PhoneView, phoneView, tapisOf } from './phone-view.ts';

export interface Views {
  readonly phone: PhoneView;
  readonly stage: StageView;
  readonly desk: DeskView;
}

/** By member. */
export type OwnViews = Readonly<Record<string, OwnView>>;

export interface Viewer extends Pick<Greeting, 'wholeTapis' | 'watching'> {
  readonly screen: ScreenKind;
  /** Those whose tokens it holds. */
  readonly members: readonly string[];
}

/** Screens with equal viewpoints have equal views. */
export type Viewpoint = { readonly screen: 'stage' | 'desk' } | ({ readonly screen: 'phone' } & PhoneOptions);

export function viewpointOf(table: Table, { screen, members: [me = ''], wholeTapis = false }: Viewer): Viewpoint {
  if (screen !== 'phone') return { screen };
  if (spectatorOf(table, me)) return { screen, isStranger: false, wholeTapis: true, onlyTable: null };
  const player = playerOf(table, me);
  // A hall's stakes and seats are too many to send to each of its players.
  const onlyTable = formatOf(table).name === 'hall' ? (player?.table ?? 0) : null;
  return { screen, isStranger: !player, wholeTapis: wholeTapis && onlyTable === null, onlyTable };
}

/** `game` may be given, since it is the same from every viewpoint. */
export function viewFrom(
  table: Table,
  status: Status,
  viewpoint: Viewpoint,
  game = gameView(table, status),
): Views[ScreenKind] {
  if (viewpoint.screen === 'phone') return phoneView(table, game, viewpoint);
  return viewpoint.screen === 'stage' ? stageView(table, status, game) : deskView(table, status, game);
}

/** What `viewFrom` would give, with less work, if players have only placed or withdrawn stakes, or said ready. */
export function viewAfterStakes(table: Table, view: Views[ScreenKind]): Views[ScreenKind] {
  if ('hasTapis' in view) return view.hasTapis ? { ...view, ...tapisOf(table) } : view;
  const players = view.players.map((seat, index) => {
    const { chips, ready } = table.players[index] ?? seat;
    return chips === seat.chips && ready === seat.ready ? seat : { ...seat, chips, ready };
  });
  return 'bets' in view ? { ...view, players, bets: table.bets } : { ...view, players, ...booksOf(table) };
}

export function ownViews(table: Table, { members }: Viewer): OwnViews {
  return Object.fromEntries(members.filter((id) => id !== CROUPIER).map((id) => [id, ownView(table, id)]));
}
