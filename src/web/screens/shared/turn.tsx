import './turn.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { turnOf } from '../../../table/seating/teams.ts';
import { BettorName } from '../../formats/teams/bettor-name.tsx';
import { HelpCorner, PlacingLayers } from '../../game/betting/corners.tsx';
import { Dock, SimpleDock } from '../../game/betting/dock.tsx';
import { type Prospect, prospectOf } from '../../game/betting/lead.ts';
import { TapisCorner } from '../../game/betting/tapis-choice.tsx';
import type { Orientation } from '../../game/tapis/geometry.ts';
import { playerWords, sharedWords } from '../../platform/language/words.ts';
import { Icon } from '../../ui/icon.tsx';
import type { SharedTable } from './use-shared-table.ts';
import type { Holder } from './use-turns.ts';

/** What the voice says to whoever must bet, or choose after a zero. */
export function summonsOf({ view, bettor, chooser }: SharedTable): string | undefined {
  const player = bettor ?? chooser;
  if (!player || view.paused) return undefined;
  const words = sharedWords();
  const member = turnOf(view, player);
  return words.yourTurn(member === undefined ? player.name : `${member}, ${words.teams.betsFor(player.name)}`);
}

/** Whether any dialog covers the page. */
function useCovered(): boolean {
  const [covered, setCovered] = useState(false);
  useLayoutEffect(() => {
    const look = (): void => setCovered(document.querySelector('dialog[open]') !== null);
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    look();
    return () => observer.disconnect();
  }, []);
  return covered;
}

/** Whose turn it is, as large as its place allows. */
export function Turn({
  shared: { view, isHandingOver },
  player,
}: {
  shared: SharedTable;
  player: Holder;
}): JSX.Element {
  const takesBets = !useCovered() && !isHandingOver && !view.paused;
  return (
    <h2 class="turn" data-turn={takesBets ? player.name : undefined}>
      <BettorName key={player.id} view={view} player={player} />
    </h2>
  );
}

/** Places the chips of whoever holds the rack. */
export function BettingLayer({ shared, orientation }: { shared: SharedTable; orientation: Orientation }): JSX.Element {
  const { view, bettor, stake, tapis } = shared;
  const { simple } = tapis;
  const layout = { settings: view.settings, orientation, simple };
  const prospect = (bet: string): Prospect | undefined =>
    bettor && prospectOf(view, view.bets, bettor.rack, { bet, stake, ...(simple && { instead: true }) });
  return (
    <>
      <PlacingLayers {...layout} stake={stake} onPlace={shared.place} prospect={prospect} />
      <HelpCorner {...layout} />
      <TapisCorner {...layout} choice={tapis} always />
      {shared.isHandingOver && <div class="handing-over" />}
    </>
  );
}

/** Gives the rack back to whoever had it last, with their bet as they left it. */
function BackButton({ shared: { previous, goBack } }: { shared: SharedTable }): JSX.Element {
  const words = sharedWords();
  return (
    <button
      type="button"
      class="button quiet go-back"
      aria-label={previous && words.backTo(previous.name)}
      aria-disabled={!previous}
      data-previous
      onClick={goBack}
    >
      <Icon name="back" />
      {words.back}
    </button>
  );
}

export function SharedDock({ shared }: { shared: SharedTable }): JSX.Element | null {
  const { view, bettor: player, previous, stake, setStake, sendAs, endTurn, tapis } = shared;
  if (!player) {
    return previous ? (
      <div class="turn-dock">
        <BackButton shared={shared} />
        <p>{sharedWords().allPlayed}</p>
      </div>
    ) : null;
  }
  const hasBet = player.rack.placings.length > 0;
  const done = (
    <button
      type="button"
      class={hasBet && !view.paused ? 'button primary' : 'button'}
      aria-disabled={view.paused}
      data-next={!view.paused || undefined}
      onClick={endTurn}
    >
      {hasBet && <Icon name="tick" />}
      {hasBet ? playerWords().ready : sharedWords().pass}
    </button>
  );
  const props = { view, player, rack: player.rack, stake, send: sendAs(player.id), done };
  return (
    <div class="turn-dock">
      <BackButton shared={shared} />
      {tapis.simple ? <SimpleDock {...props} /> : <Dock {...props} onStake={setStake} />}
    </div>
  );
}
