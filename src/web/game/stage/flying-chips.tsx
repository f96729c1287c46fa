import './flying-chips.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Draw, PlacedWager } from '../../../table/state.ts';
import { useStill } from '../../platform/use-still.ts';
import type { Owner } from '../chips/chip.tsx';
import { chipColour } from '../chips/colours.ts';
import { paymentCues } from '../ritual/reveal.ts';
import { boxOf, chipSpotsOn, spotOf } from '../tapis/geometry.ts';
import { SpriteCanvas } from '../tapis/sprite-canvas.tsx';
import { type Flight, flightScene, pushedSince, type Route, stakedSince, type Trip, withFlights } from './travel.ts';

interface Props {
  readonly bets: readonly PlacedWager[];
  readonly draw: Draw | null;
  /** Whether bets are open. */
  readonly open: boolean;
  readonly elapsed: number;
  readonly owners: ReadonlyMap<string, Owner>;
}

/** Finds both ends of a trip on the screen. `standing` is all that is on the tapis. */
function routeOf({ player, bet }: Trip, standing: readonly Trip[], layer: Element, owner: Owner | undefined): Route[] {
  const measure = (selector: string): DOMRect | undefined =>
    layer.parentElement?.querySelector(selector)?.getBoundingClientRect();
  const [rack, tapis] = [measure(`.rail [data-seat="${owner?.seat}"] .chip`), measure('.tapis')];
  if (!owner || !rack || !tapis) return [];
  const players = standing.filter((row) => row.bet === bet).map((row) => row.player);
  const spots = chipSpotsOn(bet, players.length, 'lying');
  const spot = boxOf(spots[players.lastIndexOf(player)] ?? spots[0] ?? spotOf(bet), 'lying');
  const { x, y } = layer.getBoundingClientRect();
  return [
    {
      figure: { kind: 'chip', colours: [chipColour(owner.seat)], sign: owner.initials },
      rack: { x: rack.x + rack.width / 2 - x, y: rack.y + rack.height / 2 - y },
      stack: { x: tapis.x + spot.x * tapis.width - x, y: tapis.y + spot.y * tapis.height - y },
    },
  ];
}

/** Stakes come from their owners' places on the rail, and winnings go back there. Nothing depends on it. */
export function FlyingChips({ bets, draw, open, elapsed, owners }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const last = useRef({ bets, elapsed });
  const [flights, setFlights] = useState<readonly Flight[]>([]);
  const still = useStill();

  // Once the frame is painted, measuring lays nothing out.
  useEffect(() => {
    const [before, layer] = [last.current, box.current];
    last.current = { bets, elapsed };
    if (!layer || still || document.hidden) return;
    const staked = open ? stakedSince(before.bets, bets) : [];
    const paid = draw ? pushedSince(draw, before.elapsed, elapsed) : [];
    if (staked.length + paid.length === 0) return;
    const standing = [...(draw ? paymentCues(draw).keys() : []), ...bets];
    const routes = (trips: readonly Trip[]): Route[] =>
      trips.flatMap((trip) => routeOf(trip, standing, layer, owners.get(trip.player)));
    setFlights((flying) => withFlights(flying, routes(staked), routes(paid), performance.now()));
  }, [bets, elapsed]);

  return (
    <div class="flying-chips" ref={box} aria-hidden="true">
      <SpriteCanvas subject={flights} sceneAt={({ flightMs }, now) => flightScene(flights, flightMs, now)} />
    </div>
  );
}
