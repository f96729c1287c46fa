import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Table } from '../../../table/state.ts';
import { common } from '../../platform/language/words.ts';
import { useStill } from '../../platform/use-still.ts';
import { FlatWheel } from './flat-wheel.tsx';
import { type Pose, shownPoseAt, type WheelState } from './motion.ts';

interface Props {
  readonly table: WheelState & Pick<Table, 'draw'>;
  readonly time: { now(): number };
  readonly outOfShot?: boolean;
}

/** The whole wheel, flat and with no camera: on a phone, and beside the tapis. */
export function Wheel({ table, time, outOfShot }: Props): JSX.Element {
  const still = useStill();
  const poseIn = useCallback(
    (ms: number): Pose => shownPoseAt(table, time.now() + ms, still),
    [table.spin, table.previousSpin, table.settings.wheel, time, still],
  );
  return <FlatWheel poseIn={poseIn} lit={table.draw?.number ?? null} label={common().wheel} outOfShot={outOfShot} />;
}
