import { useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import { predict } from '../../../client/predict.ts';
import { betsAreOpen, canBet } from '../../../table/queries.ts';
import type { Player, Table } from '../../../table/state.ts';
import { useStake } from '../../game/betting/use-betting.ts';
import type { CroupierAccess } from '../../platform/live/use-croupier.ts';
import type { Refused, Send } from '../../platform/live/use-sender.ts';
import { sharedTokens } from '../../platform/storage/shared-seats.ts';
import { type NameDraft, useNameDraft } from './use-name-draft.ts';

/** What a shared screen knows and does, whatever its size. */
export interface SharedTable {
  readonly backend: Backend;
  readonly live: LiveTable;
  readonly table: Table;
  readonly refusal: Refused | undefined;
  readonly draft: NameDraft;
  readonly croupierToken: string | undefined;
  readonly asCroupier: Send;
  /** The players of this screen, in the order of their seats. */
  readonly seated: readonly Player[];
  /** People whose seat no device is playing. */
  readonly absent: readonly Player[];
  /** Whose rack is picked up. */
  readonly selected: Player | undefined;
  /** Who has yet to bet, in turn. */
  readonly toBet: readonly Player[];
  readonly stake: number;
  setStake(stake: number): void;
  /** With nobody, it puts the rack down. */
  select(player?: string): void;
  sendAs(player: string): Send;
  redraw(): void;
}

export function useSharedTable(
  backend: Backend,
  access: CroupierAccess,
  confirmed: Table,
  redraw: () => void,
): SharedTable {
  const { live, token: croupierToken, send, sendWith, refusal } = access;
  const table = predict(confirmed, live);
  const draft = useNameDraft(backend, access, table, redraw);
  const tokens = new Map(sharedTokens(table.code).map((token) => [live.memberOf(token), token]));
  const people = table.players.filter(({ bot }) => !bot).sort((a, b) => a.seat - b.seat);
  const seated = people.filter(({ id }) => tokens.has(id));
  const isAbsent = ({ id }: Player): boolean => !tokens.has(id) && !live.status.connected.includes(id);

  // A rack is put down when bets close or open, so that nobody spends the chips of the player before.
  const turn = `${table.restarts} ${table.round} ${betsAreOpen(table)}`;
  const [picked, setPicked] = useState<{ turn: string; id?: string }>({ turn });
  const selected = seated.find(({ id }) => picked.turn === turn && id === picked.id);
  const [stake, setStake] = useStake(table, selected?.chips ?? table.settings.chips);
  const mayBet = (player: Player): boolean => !player.ready && (canBet(table, player) || player.placings.length > 0);

  function select(id?: string): void {
    setPicked({ turn, id });
    if (id !== selected?.id) setStake(table.settings.minStake);
  }

  const sendAs =
    (player: string): Send =>
    (command) => {
      if (command.type !== 'ready') return sendWith(tokens.get(player))(command);
      select();
      return sendWith(tokens.get(player))({ ...command, ready: true });
    };

  const asCroupier: Send = async (command) => {
    const starts = table.phase === 'lobby' && (command.type === 'open' || command.type === 'practice');
    // Names that are still in the box sit down first. A refusal stops the start once, so that it is read.
    if (starts && !draft.stopped && !(await draft.seatAll())) return false;
    return send(command);
  };

  return {
    ...{ backend, live, table, refusal, croupierToken, asCroupier, seated, selected },
    ...{ stake, setStake, select, sendAs, redraw },
    draft,
    absent: tokens.has(undefined) ? [] : people.filter(isAbsent),
    toBet: betsAreOpen(table) ? seated.filter(mayBet) : [],
  };
}
