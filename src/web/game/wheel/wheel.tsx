import type { JSX } from 'preact';
import type { Table } from '../../../table/state.ts';
import { common } from '../../platform/language/words.ts';
import { useStill } from '../../platform/use-still.ts';
import { FlatWheel } from './flat-wheel.tsx';
import { type Pose, shownPoseAt, type WheelState } from './motion.ts';

interface Props {
  readonly table: WheelState & Pick<Table, 'draw'>;
  readonly time: { now(): number };
  readonly outOfShot?: boolean;
  /** The ball rests in its pocket, and the page is busy paying. */
  readonly coasts?: boolean;
}

/** The whole wheel, flat and with no camera: on a phone, and beside the tapis. */
export function Wheel({ table, time, outOfShot, coasts }: Props): JSX.Element {
  const still = useStill();
  const poseIn = (ms = 0): Pose => shownPoseAt(table, time.now() + ms, still);
  return (
    <FlatWheel
      poseNow={poseIn}
      poseIn={coasts && !still ? poseIn : undefined}
      lit={table.draw?.number ?? null}
      label={common().wheel}
      outOfShot={outOfShot}
    />
  );
}
