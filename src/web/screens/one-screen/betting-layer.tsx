import type { JSX } from 'preact';
import { type Prospect, prospectOf } from '../../betting/chase.ts';
import { HelpCorner } from '../../tapis/corners.tsx';
import type { Orientation } from '../../tapis/geometry.ts';
import { PlacingLayers } from '../../tapis/placing-layers.tsx';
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
