import './flying-chips.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { betsAreOpen } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { useStill } from '../../platform/use-still.ts';
import type { Owner } from '../chips/chip.tsx';
import { TRAVEL_MS } from '../ritual/reveal.ts';
import { pushedSince, stakedSince, type Trip } from './travel.ts';

const STAKE_MS = 420;
/** Each is a layer of its own, so a rush of bets shows only some. */
const MOST_IN_FLIGHT = 24;
const LONGEST_TRAIL = 5;
const TRAIL_GAP_MS = 60;

/** The two ends of a trip, on the screen. */
interface Route {
  readonly bet: string;
  readonly rack: Element;
  readonly stack: Element;
}

function routesOf(trips: readonly Trip[], layer: Element, owners: Props['owners']): Route[] {
  const find = (selector: string): Element | null | undefined => layer.parentElement?.querySelector(selector);
  return trips.slice(0, MOST_IN_FLIGHT).flatMap(({ player, bet }) => {
    const seat = `[data-seat="${owners.get(player)?.seat}"]`;
    const rack = find(`.rail ${seat} .chip`);
    const stack = find(`.stack[data-on="${bet}"]${seat}`) ?? find(`.stack[data-on="${bet}"]`);
    return rack && stack ? { bet, rack, stack } : [];
  });
}

/** Sends a copy of a player's chip from one box to another, lifted on the way. */
function fly(layer: Element, frame: DOMRect, chip: Element, ends: [DOMRect, DOMRect], timing: EffectTiming): void {
  if (layer.childElementCount >= MOST_IN_FLIGHT) return;
  const [from, to] = ends;
  const at = (share: number, scale: number): Keyframe => {
    const x = (1 - share) * (from.x + from.width / 2) + share * (to.x + to.width / 2) - frame.x;
    const y = (1 - share) * (from.y + from.height / 2) + share * (to.y + to.height / 2) - frame.y;
    return { opacity: 1, transform: `translate(${x}px, ${y}px) scale(${scale})` };
  };
  const copy = layer.appendChild(chip.cloneNode(true) as Element);
  const flight = copy.animate([at(0, 1), at(0.5, 1.4), at(1, 1)], { easing: 'ease-in-out', ...timing });
  flight.onfinish = () => copy.remove();
  flight.oncancel = flight.onfinish;
}

function takeOff(layer: Element, arriving: readonly Route[], leaving: readonly Route[]): void {
  const measured = (routes: readonly Route[]): { rack: Element; atRack: DOMRect; atStack: DOMRect }[] =>
    routes
      .filter(({ rack, stack }) => rack.isConnected && stack.isConnected)
      .map(({ rack, stack }) => ({
        rack,
        atRack: rack.getBoundingClientRect(),
        atStack: stack.getBoundingClientRect(),
      }));
  // Everything is measured before anything moves.
  const [frame, stakes, payments] = [layer.getBoundingClientRect(), measured(arriving), measured(leaving)];
  for (const { rack, atRack, atStack } of stakes) fly(layer, frame, rack, [atRack, atStack], { duration: STAKE_MS });
  const trail = Math.min(LONGEST_TRAIL, Math.ceil(MOST_IN_FLIGHT / 3 / payments.length));
  for (const { rack, atRack, atStack } of payments) {
    for (let nth = 0; nth < trail; nth += 1)
      fly(layer, frame, rack, [atStack, atRack], { duration: TRAVEL_MS, delay: nth * TRAIL_GAP_MS });
  }
}

interface Props {
  readonly table: Table;
  readonly elapsed: number;
  readonly owners: ReadonlyMap<string, Owner>;
  /** People bet on this screen, where a chip must show as soon as it is touched down. */
  readonly touched: boolean;
}

/** Stakes come from their owners' places on the rail, and winnings go back there. Nothing depends on it. */
export function FlyingChips({ table, elapsed, owners, touched }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const last = useRef({ bets: table.bets, elapsed });
  const still = useStill();

  useLayoutEffect(() => {
    const [before, layer] = [last.current, box.current];
    last.current = { bets: table.bets, elapsed };
    if (!layer || still || document.hidden) return;
    const staked = betsAreOpen(table) && before.bets !== table.bets ? stakedSince(before.bets, table.bets) : [];
    const paid = table.draw ? pushedSince(table.draw, before.elapsed, elapsed) : [];
    if (staked.length + paid.length === 0) return;

    const arriving = routesOf(staked, layer, owners);
    for (const { bet, stack } of touched ? [] : arriving) {
      const joinsOthers = stack.matches('.pile') && before.bets.some((row) => row.bet === bet);
      if (!joinsOthers) stack.animate({ opacity: [0, 0] }, STAKE_MS);
    }
    // Once the frame is painted, measuring lays nothing out.
    requestAnimationFrame(() => setTimeout(() => takeOff(layer, arriving, routesOf(paid, layer, owners))));
  });

  return <div class="flying-chips" ref={box} aria-hidden="true" />;
}
