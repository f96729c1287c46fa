import { useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import { type PredictedRack, predictRack } from '../../../client/predict.ts';
import type { Seat } from '../../../protocol/views/game-view.ts';
import type { StageView } from '../../../protocol/views/host-views.ts';
import { betsAreOpen, canBet } from '../../../table/queries.ts';
import { hostSlotsOf } from '../../formats/host-slots.ts';
import { useStake } from '../../game/betting/dock.tsx';
import type { HostProps, HostSlots } from '../../game/slots.ts';
import type { Racks } from '../../game/stage/rail.tsx';
import type { CroupierAccess } from '../../platform/live/use-croupier.ts';
import type { Refused, Send } from '../../platform/live/use-sender.ts';
import { sharedTokens } from '../../platform/storage/tokens.ts';
import { type NameDraft, useNameDraft } from './use-name-draft.ts';

/** Somebody who plays on this screen. */
export interface Holder extends Seat {
  readonly rack: PredictedRack;
}

/** What a shared screen knows and does, whatever its size. */
export interface SharedTable {
  readonly backend: Backend;
  readonly live: LiveTable;
  readonly view: StageView;
  readonly slots: HostSlots;
  readonly refusal: Refused | undefined;
  readonly draft: NameDraft;
  /** Set if this browser holds the croupier's token. */
  readonly host: HostProps | undefined;
  /** The players of this screen, in the order of their seats. */
  readonly seated: readonly Holder[];
  /** People whose seat no device is playing. */
  readonly absent: readonly Seat[];
  /** Whose rack is picked up. */
  readonly selected: Holder | undefined;
  /** Who is called to the screen: the first who can bet, and has neither done so nor passed. */
  readonly turn: Holder | undefined;
  readonly racks: Racks;
  readonly stake: number;
  setStake(stake: number): void;
  /** With nobody, it puts the rack down. */
  select(player?: string): void;
  sendAs(player: string): Send;
  redraw(): void;
}

export function useSharedTable(
  backend: Backend,
  access: CroupierAccess<'stage'>,
  view: StageView,
  redraw: () => void,
): SharedTable {
  const { live, token, send, sendWith, refusal } = access;
  const draft = useNameDraft(backend, access, view, redraw);
  const tokens = new Map(sharedTokens(view.code).map((each) => [live.memberOf(each), each]));
  const people = view.players.filter(({ bot }) => !bot).sort((a, b) => a.seat - b.seat);
  const seated = people.flatMap((seat) => {
    const saved = tokens.has(seat.id) && live.own[seat.id]?.rack;
    return saved ? { ...seat, rack: predictRack(live, view, saved) } : [];
  });
  const isAbsent = ({ id }: Seat): boolean => !tokens.has(id) && !view.connected.includes(id);
  const isOpen = betsAreOpen(view);
  const inLobby = view.phase === 'lobby';

  // A rack is put down when bets close or open, so that nobody spends the chips of the player before.
  const moment = `${view.restarts} ${view.round} ${isOpen}`;
  const [picked, setPicked] = useState<{ moment: string; id?: string }>({ moment });
  const selected = seated.find(({ id }) => picked.moment === moment && id === picked.id);
  const [stake, setStake] = useStake(view, selected?.rack.chips ?? view.settings.chips);

  function select(id?: string): void {
    setPicked({ moment, id });
    if (id !== selected?.id) setStake(view.settings.minStake);
  }

  const sendAs =
    (player: string): Send =>
    (command) => {
      if (command.type !== 'ready') return sendWith(tokens.get(player))(command);
      select();
      return sendWith(tokens.get(player))({ ...command, ready: true });
    };

  const asCroupier: Send = async (command) => {
    const starts = inLobby && (command.type === 'open' || command.type === 'practice');
    // Names that are still on the list sit down first. The table's refusal stops the start once, so that it is read.
    const wasRefused = draft.isReady && draft.refused.length > 0 && draft.refused.length >= draft.arriving;
    if (starts && !wasRefused && !(await draft.seatAll())) return false;
    return send(command);
  };

  return {
    ...{ backend, live, view, refusal, draft, seated, selected, stake, setStake, select, sendAs, redraw },
    slots: hostSlotsOf(view),
    host: token ? { backend, live, view, token, refusal, send: asCroupier } : undefined,
    absent: tokens.has(undefined) ? [] : people.filter(isAbsent),
    turn: seated.find(({ rack }) => isOpen && !rack.ready && rack.placings.length === 0 && canBet(view, rack)),
    racks: {
      held: inLobby ? [] : seated.map(({ rack }) => rack),
      selected: selected?.id,
      onSelect: (id) => select(id === selected?.id && !isOpen ? undefined : id),
      onRemove: inLobby && token ? (player) => void asCroupier({ type: 'remove', player }) : undefined,
    },
  };
}
