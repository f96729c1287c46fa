import type { JSX } from 'preact';
import type { Seat } from '../../../protocol/views/game-view.ts';
import { BettorName } from '../../formats/teams/bettor-name.tsx';
import { HelpCorner, PlacingLayers } from '../../game/betting/corners.tsx';
import { Dock } from '../../game/betting/dock.tsx';
import { type Prospect, prospectOf } from '../../game/betting/lead.ts';
import { OwnerChip, useOwners } from '../../game/chips/chip.tsx';
import type { Orientation } from '../../game/tapis/geometry.ts';
import { sharedWords } from '../../platform/language/words.ts';
import type { Holder, SharedTable } from './use-shared-table.ts';

/** Calls somebody to the screen. A tap picks up their rack. */
export function Turn({ shared: { view, select }, player }: { shared: SharedTable; player: Seat }): JSX.Element {
  const words = sharedWords();
  const owners = useOwners(view);
  return (
    <button type="button" class="turn" onClick={() => select(player.id)}>
      <OwnerChip owner={owners.get(player.id)} />
      <span>{words.turnOf}</span> <BettorName view={view} player={player} />
      <span class="button primary">{words.takeTurn}</span>
    </button>
  );
}

interface Props {
  readonly shared: SharedTable;
  readonly orientation: Orientation;
  /** The tapis was touched with no rack picked up. */
  readonly onNoRack: () => void;
}

/** Places the chips of whoever holds the rack. */
export function BettingLayer({ shared, orientation, onNoRack }: Props): JSX.Element {
  const { view, selected, stake, sendAs } = shared;
  function place(bet: string): void {
    if (selected) void sendAs(selected.id)({ type: 'bet', round: view.round, bet, stake });
    else onNoRack();
  }
  const prospect = (bet: string): Prospect | undefined =>
    selected && prospectOf(view, view.bets, selected.rack, { bet, stake });
  return (
    <>
      <PlacingLayers
        settings={view.settings}
        orientation={orientation}
        stake={stake}
        onPlace={place}
        prospect={prospect}
      />
      <HelpCorner orientation={orientation} settings={view.settings} />
    </>
  );
}

export function SharedDock({ shared, player }: { shared: SharedTable; player: Holder }): JSX.Element {
  const { view, stake, setStake, sendAs } = shared;
  return (
    <Dock view={view} player={player} rack={player.rack} stake={stake} onStake={setStake} send={sendAs(player.id)} />
  );
}
