import './flying-chips.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { StageView } from '../../../protocol/views/host-views.ts';
import { betsAreOpen } from '../../../table/queries.ts';
import { useStill } from '../../platform/hooks.ts';
import type { Owner } from '../chips/chip.tsx';
import { paymentCues, TRAVEL_MS } from '../ritual/reveal.ts';
import { boxOf, chipSpotsOn, spotOf } from '../tapis/geometry.ts';
import { simpleChipSpotsOn } from '../tapis/simple-geometry.ts';
import { mix } from '../wheel/motion.ts';
import { pushedSince, stakedSince, type Trip } from './travel.ts';

/** Each is a layer that the browser moves by itself, which costs less than painting a canvas as large as the stage. */
const MOST_IN_FLIGHT = 24;
const LONGEST_TRAIL = 5;
const TRAIL_GAP_MS = 60;

interface Props {
  readonly view: StageView;
  readonly elapsed: number;
  readonly owners: ReadonlyMap<string, Owner>;
  readonly simple?: boolean;
}

/** A player's chip on the rail, and where it is at each share of the way to the tapis. */
interface Route {
  readonly chip: Element;
  at(share: number): string;
}

/** `standing` is all that is on the tapis. */
function routeOf(
  { player, bet }: Trip,
  standing: readonly Trip[],
  layer: Element,
  owner: Owner | undefined,
  simple?: boolean,
): Route[] {
  const chip = layer.parentElement?.querySelector(`.rail [data-seat="${owner?.seat}"] :is(.chip, .team-picture)`);
  const tapis = layer.parentElement?.querySelector('.tapis')?.getBoundingClientRect();
  if (!chip || !tapis) return [];
  const players = standing.filter((row) => row.bet === bet).map((row) => row.player);
  const spots = simple ? simpleChipSpotsOn(bet, 'lying') : chipSpotsOn(bet, players.length, 'lying');
  if (simple && spots.length === 0) return [];
  const spot = boxOf(spots[players.lastIndexOf(player)] ?? spots[0] ?? spotOf(bet), 'lying');
  const [rack, frame] = [chip.getBoundingClientRect(), layer.getBoundingClientRect()];
  const at = (share: number): string => {
    const x = mix(rack.x + rack.width / 2, tapis.x + spot.x * tapis.width, share) - frame.x;
    const y = mix(rack.y + rack.height / 2, tapis.y + spot.y * tapis.height, share) - frame.y;
    return `translate(${x}px, ${y}px)`;
  };
  return [{ chip, at }];
}

/** Sends a copy of the chip along its route, lifted on the way. */
function fly(layer: Element, { chip, at }: Route, timing: EffectTiming): void {
  if (layer.childElementCount >= MOST_IN_FLIGHT) return;
  const copy = layer.appendChild(chip.cloneNode(true) as Element);
  const transform = [`${at(0)} scale(1)`, `${at(0.5)} scale(1.4)`, `${at(1)} scale(1)`];
  const flight = copy.animate({ transform, opacity: [1, 1] }, { easing: 'ease-in-out', ...timing });
  flight.onfinish = () => copy.remove();
  flight.oncancel = flight.onfinish;
}

/** Stakes come from their owners' places on the rail, and winnings go back there. Nothing depends on it. */
export function FlyingChips({ view, elapsed, owners, simple }: Props): JSX.Element {
  const { bets, draw } = view;
  const box = useRef<HTMLDivElement>(null);
  const last = useRef({ bets, elapsed });
  const still = useStill();

  // Once the frame is painted, measuring lays nothing out.
  useEffect(() => {
    const [before, layer] = [last.current, box.current];
    last.current = { bets, elapsed };
    if (!layer || still || document.hidden) return;
    const staked = betsAreOpen(view) ? stakedSince(before.bets, bets) : [];
    const paid = draw ? pushedSince(draw, view.payments, before.elapsed, elapsed) : [];
    if (staked.length + paid.length === 0) return;
    const standing = [...(draw ? paymentCues(draw, view.payments).keys() : []), ...bets];
    const routes = (trips: readonly Trip[]): Route[] =>
      trips.slice(0, MOST_IN_FLIGHT).flatMap((trip) => routeOf(trip, standing, layer, owners.get(trip.player), simple));
    // Everything is measured before anything moves.
    const [stakes, payments] = [routes(staked), routes(paid)];
    const duration = Number(getComputedStyle(layer).getPropertyValue('--flight-ms'));
    for (const route of stakes) fly(layer, route, { duration });
    const trail = Math.min(LONGEST_TRAIL, Math.ceil(MOST_IN_FLIGHT / 3 / payments.length));
    for (const route of payments) {
      for (let nth = 0; nth < trail; nth += 1)
        fly(layer, route, { duration: TRAVEL_MS, delay: nth * TRAIL_GAP_MS, direction: 'reverse' });
    }
  }, [bets, elapsed]);

  return <div class="flying-chips" ref={box} aria-hidden="true" />;
}
