import type { JSX } from 'preact';
import type { Table } from '../../table/state.ts';
import { common } from '../i18n/words.ts';
import { useMedia } from '../ui/use-media.ts';
import { FlatWheel } from './flat-wheel.tsx';
import { type Pose, poseAt, stillPoseAt } from './motion.ts';

interface Props {
  readonly table: Pick<Table, 'spin' | 'previousSpin' | 'draw' | 'settings'>;
  readonly time: { now(): number };
}

export const useStill = (): boolean => useMedia('(prefers-reduced-motion: reduce)');

/** The whole wheel, flat and with no camera: on a phone, and beside the tapis. */
export function Wheel({ table: { spin, previousSpin, draw, settings }, time }: Props): JSX.Element {
  const still = useStill();
  function poseNow(): Pose {
    const pose = still ? stillPoseAt(spin, time.now()) : poseAt(spin, previousSpin, time.now());
    return settings.wheel === 'real' ? { ...pose, opacity: 0 } : pose;
  }
  return <FlatWheel poseNow={poseNow} lit={draw?.number ?? null} label={common().wheel} />;
}
