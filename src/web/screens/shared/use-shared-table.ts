import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import { predictRack } from '../../../client/predict.ts';
import type { Seat } from '../../../protocol/views/game-view.ts';
import type { StageView } from '../../../protocol/views/host-views.ts';
import { hostSlotsOf } from '../../formats/host-slots.ts';
import { type TapisChoice, useTapisChoice } from '../../game/betting/tapis-choice.tsx';
import type { StepContext } from '../../game/croupier/step-button.tsx';
import type { HostProps, HostSlots } from '../../game/slots.ts';
import type { Racks } from '../../game/stage/rail.tsx';
import type { CroupierAccess } from '../../platform/live/use-croupier.ts';
import type { Refused, Send } from '../../platform/live/use-sender.ts';
import { sharedTokens } from '../../platform/storage/tokens.ts';
import { type NameDraft, useNameDraft } from './use-name-draft.ts';
import { type Holder, type Turns, useTurns } from './use-turns.ts';

/** What a shared screen knows and does, whatever its size. */
export interface SharedTable extends Turns {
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
  /** Who is asked about a blocked stake, after a zero. */
  readonly chooser: Holder | undefined;
  readonly tapis: TapisChoice;
  readonly racks: Racks;
  readonly step: StepContext;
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
  const inLobby = view.phase === 'lobby';

  const sendAs = (player: string): Send => sendWith(tokens.get(player));
  const tapis = useTapisChoice(view.settings);
  const turns = useTurns(view, seated, tapis.simple, sendAs);
  const { bettor, picked, unplayed } = turns;
  const chooser = [picked, ...seated].find((each) => each && view.draw && each.rack.choices.length > 0);

  const asCroupier: Send = async (command) => {
    const starts = inLobby && (command.type === 'open' || command.type === 'practice');
    // Names that are still on the list sit down first. The table's refusal stops the start once, so that it is read.
    const wasRefused = draft.isReady && draft.refused.length > 0 && draft.refused.length >= draft.arriving;
    if (starts && !wasRefused && !(await draft.seatAll())) return false;
    return send(command);
  };

  return {
    ...turns,
    ...{ backend, live, view, refusal, draft, seated, chooser, tapis, sendAs, redraw },
    slots: hostSlotsOf(view),
    host: token ? { backend, live, view, token, refusal, send: asCroupier } : undefined,
    absent: tokens.has(undefined) ? [] : people.filter(isAbsent),
    step: {
      arriving: draft.arriving,
      inTurn:
        !view.paused && (bettor !== undefined || seated.some(({ rack }) => view.draw && rack.saved.choices.length > 0)),
      unplayed: unplayed.map(({ name }) => name),
    },
    racks: {
      held: inLobby ? [] : seated.map(({ rack }) => rack),
      selected: (bettor ?? picked ?? chooser)?.id,
      onSelect: turns.pick,
      onRemove: inLobby && token ? (player) => void asCroupier({ type: 'remove', player }) : undefined,
    },
  };
}
