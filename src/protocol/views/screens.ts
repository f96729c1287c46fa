// Which view each screen is sent.

import { CROUPIER } from '../../table/context.ts';
import { formatOf } from '../../table/format.ts';
import { playerOf, spectatorOf } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';
import type { Greeting, ScreenKind, Status } from '../frames.ts';
import { type DeskView, deskView, type StageView, stageView } from './host-views.ts';
import { type OwnView, ownView } from './own-view.ts';
import { type PhoneOptions, type PhoneView, phoneView } from './phone-view.ts';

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

export function viewFrom(table: Table, status: Status, viewpoint: Viewpoint): Views[ScreenKind] {
  if (viewpoint.screen === 'phone') return phoneView(table, status, viewpoint);
  return viewpoint.screen === 'stage' ? stageView(table, status) : deskView(table, status);
}

export function ownViews(table: Table, { members }: Viewer): OwnViews {
  return Object.fromEntries(members.filter((id) => id !== CROUPIER).map((id) => [id, ownView(table, id)]));
}
