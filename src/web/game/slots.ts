// What a format can add to the screens. Each fills the slots that it needs, in src/web/formats/.
import type { FunctionComponent, JSX } from 'preact';
import type { Backend } from '../../client/backend.ts';
import type { LiveTable } from '../../client/live-table.ts';
import type { GameView, Seat } from '../../protocol/views/game-view.ts';
import type { DeskView, HostSeat, HostView, StageView } from '../../protocol/views/host-views.ts';
import type { OwnView } from '../../protocol/views/own-view.ts';
import type { Send, Sender } from '../platform/live/use-sender.ts';

type Slot<Props> = FunctionComponent<Props>;

/** What the parts of a croupier's screen work with. */
export interface HostProps<View extends HostView = HostView> extends Sender {
  readonly backend: Backend;
  readonly live: LiveTable;
  readonly view: View;
  /** The croupier's. */
  readonly token: string;
}

export type DeskProps = HostProps<DeskView>;

/** On the stage, the desk and a shared screen. */
export interface HostSlots {
  /** In the stage's lobby, in place of the way to join. */
  readonly StageLobby?: Slot<{ view: StageView }>;
  /** Under the stage's rail, and under its podium. */
  readonly StageFooter?: Slot<{ view: GameView }>;
  /** Who is on the rail, if not everybody. `racks` are those who play on this screen. */
  readonly onRail?: (view: StageView, racks: readonly string[] | undefined) => readonly HostSeat[];
  /** After a player's chips on the rail, unless their last gain is there. */
  readonly RailNote?: Slot<{ view: StageView; player: string; showsNet: boolean }>;
  /** A step that comes before the usual one, if there is one now. */
  readonly firstStep?: (view: HostView, send: Send) => JSX.Element | undefined;
  readonly BesideStep?: Slot<{ view: HostView; send: Send }>;
  /** On the desk, in place of the list of players, of which `list` shows any part. */
  readonly DeskSeats?: Slot<DeskProps & { list: (players: readonly HostSeat[]) => JSX.Element }>;
  /** In a player's dialog on the desk, while the game is on. */
  readonly SeatActions?: Slot<DeskProps & { player: HostSeat; onDone: () => void }>;
  readonly DeskCard?: Slot<DeskProps>;
  readonly AfterStandings?: Slot<{ view: GameView }>;
  /** In place of a name, or of a list of names, to seat somebody. `onLeave` also offers to free seats. */
  readonly Arrivals?: Slot<HostProps & { onSeated: (player: string) => void; onLeave?: () => void }>;
  /** Over the desk or a shared screen. `untold` are the players whose result that screen has yet to show. */
  readonly Overlay?: Slot<HostProps & { untold?: readonly string[] }>;
}

export interface GuestProps {
  readonly backend: Backend;
  readonly live: LiveTable;
  readonly view: GameView;
  readonly token: string;
  readonly own: OwnView;
  /** This device has a new token. */
  readonly onEntered: (token: string, member: string) => void;
}

export interface PhoneSlots {
  /** In the join form. 0 is any table. */
  readonly TablePicker?: Slot<{ view: GameView; value: number; onPick: (table: number) => void }>;
  readonly AboveDock?: Slot<{ view: GameView; player: Seat }>;
  readonly AfterStandings?: Slot<{ view: GameView; me?: string }>;
  /** For a spectator, in place of the request for a seat. */
  readonly InsteadOfQueue?: Slot<GuestProps & { send: Send }>;
}
