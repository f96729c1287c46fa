import type { JSX } from 'preact';
import type { Table } from '../../table/state.ts';
import { common } from '../i18n/words.ts';
import { useStill } from '../ui/use-still.ts';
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
  const poseNow = (): Pose => shownPoseAt(table, time.now(), still);
  return <FlatWheel poseNow={poseNow} lit={table.draw?.number ?? null} label={common().wheel} outOfShot={outOfShot} />;
}
