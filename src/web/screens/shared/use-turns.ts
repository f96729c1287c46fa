// Whose turn it is on a shared screen. The table knows who is ready, so a reload finds the same turn.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PredictedRack } from '../../../client/predict.ts';
import type { GameView, Seat } from '../../../protocol/views/game-view.ts';
import { bet as decideBet } from '../../../table/betting/placing.ts';
import { simpleStake } from '../../../table/betting/simple-stake.ts';
import { betsAreOpen, isOutOfChips, whyNoBet } from '../../../table/queries.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { affordableStake } from '../../game/betting/dock.tsx';
import type { Send } from '../../platform/live/use-sender.ts';
import { TAP_GUARD_MS } from '../../ui/tap-guard.ts';

/** Somebody who plays on this screen. */
export interface Holder extends Seat {
  readonly rack: PredictedRack;
}

export interface Turns {
  /** Whose turn it is to bet. */
  readonly bettor: Holder | undefined;
  /** Whose rack was picked from the rail, to bet or to read a result. */
  readonly picked: Holder | undefined;
  /** Whose turn ended last. */
  readonly previous: Holder | undefined;
  /** Those who have neither bet nor passed. */
  readonly unplayed: readonly Holder[];
  /** A tap has just ended a turn, and its double must not bet for the next player. */
  readonly isHandingOver: boolean;
  /** What a tap stakes. */
  readonly stake: number;
  setStake(stake: number): void;
  pick(player: string): void;
  place(bet: string): void;
  endTurn(): void;
  goBack(): void;
}

interface Order {
  readonly moment: string;
  readonly picked?: string;
  /** Those whose turn has ended, the latest last. */
  readonly done: readonly string[];
}

function useHandOver(): [boolean, () => void] {
  const [isHandingOver, setHandingOver] = useState(false);
  useLayoutEffect(() => {
    const timer = isHandingOver ? setTimeout(() => setHandingOver(false), TAP_GUARD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isHandingOver]);
  return [isHandingOver, () => setHandingOver(true)];
}

export function useTurns(
  view: GameView,
  seated: readonly Holder[],
  simple: boolean,
  sendAs: (player: string) => Send,
): Turns {
  const { round, settings } = view;
  const isOpen = betsAreOpen(view);
  // A person who launches the ball ends the turns. An automatic croupier launches it while they go on.
  const goesRound = settings.croupier === 'auto' ? isOpen : view.phase === 'betting';
  const moment = `${view.restarts} ${round} ${isOpen} ${goesRound}`;
  const [order, setOrder] = useState<Order>();
  const { done, picked: pickedId }: Order = order?.moment === moment ? order : { moment, done: [] };
  const [chips, setChips] = useState<Readonly<Record<string, number>>>({});
  const [isHandingOver, handOver] = useHandOver();

  const playing = isOpen ? seated.filter(({ rack }) => !isOutOfChips(view, rack)) : [];
  const waiting = goesRound ? playing.filter(({ rack }) => !rack.ready) : [];
  const picked = seated.find(({ id }) => id === pickedId);
  const bettor = playing.find((each) => each === picked) ?? waiting[0];
  const previous = playing
    .filter((each) => goesRound && each.rack.ready && each !== bettor)
    .sort((a, b) => done.lastIndexOf(a.id) - done.lastIndexOf(b.id))
    .at(-1);
  const stakeOf = ({ id, rack }: Holder): number =>
    simple ? simpleStake(view, rack) : affordableStake(view, chips[id] ?? settings.minStake, rack.chips);
  const stake = bettor ? stakeOf(bettor) : settings.minStake;

  function setReady({ id, rack }: Holder, ready: boolean): void {
    if (!whyNoBet(view) && rack.ready !== ready) void sendAs(id)({ type: 'ready', round, ready });
  }

  function endTurn(): void {
    if (!bettor || whyNoBet(view)) return;
    setReady(bettor, true);
    setOrder({ moment, done: [...done, bettor.id] });
  }

  function call(player: Holder, ended = done): void {
    setReady(player, false);
    setOrder({ moment, done: ended, picked: player.id });
  }

  function pick(id: string): void {
    const player = playing.find((each) => each.id === id);
    if (!isOpen) setOrder({ moment, done, picked: id === pickedId ? undefined : id });
    if (!player) return;
    // Whoever has bet and hands the screen on has had their turn.
    const hasPlayed = bettor && bettor !== player && bettor.rack.placings.length > 0;
    if (hasPlayed) setReady(bettor, true);
    call(player, hasPlayed ? [...done, bettor.id] : done);
  }

  function place(bet: string): void {
    if (!bettor || isHandingOver) return;
    const command = { type: 'bet', round, bet, stake, ...(simple && { instead: true }) } as const;
    const isRefused = isRefusal(decideBet({ ...view, bets: bettor.rack.bets }, bettor.rack, command));
    void sendAs(bettor.id)(command);
    if (simple && !isRefused) {
      endTurn();
      handOver();
    } else setOrder({ moment, done, picked: bettor.id });
  }

  return {
    ...{ bettor, picked, previous, isHandingOver, stake, pick, place, endTurn },
    unplayed: waiting.filter(({ rack }) => rack.placings.length === 0),
    setStake: (chip) => bettor && setChips({ ...chips, [bettor.id]: chip }),
    goBack: () => previous && call(previous),
  };
}
