import type { JSX } from 'preact';
import { HelpCorner } from '../../game/betting/corners.tsx';
import { type Prospect, prospectOf } from '../../game/betting/lead.ts';
import { PlacingLayers } from '../../game/betting/placing-layers.tsx';
import type { Orientation } from '../../game/tapis/geometry.ts';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  readonly orientation: Orientation;
  /** The tapis was touched with no rack picked up. */
  readonly onNoRack: () => void;
}

/** Places the chips of whoever holds the rack. */
export function BettingLayer({ shared, orientation, onNoRack }: Props): JSX.Element {
  const { table, selected, stake, sendAs } = shared;
  function place(bet: string): void {
    if (selected) void sendAs(selected.id)({ type: 'bet', round: table.round, bet, stake });
    else onNoRack();
  }
  const prospect = (bet: string): Prospect | undefined => selected && prospectOf(table, selected, { bet, stake });
  return (
    <>
      <PlacingLayers
        settings={table.settings}
        orientation={orientation}
        stake={stake}
        onPlace={place}
        prospect={prospect}
      />
      <HelpCorner orientation={orientation} settings={table.settings} />
    </>
  );
}
