import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { useStill } from '../../platform/hooks.ts';
import { common } from '../../platform/language/words.ts';
import { FlatWheel } from './flat-wheel.tsx';
import { type Pose, shownPoseAt, type WheelState } from './motion.ts';

interface Props {
  readonly view: WheelState & Pick<GameView, 'draw'>;
  readonly time: { now(): number };
  readonly outOfShot?: boolean;
}

/** The whole wheel, flat and with no camera: on a phone, and beside the tapis. */
export function Wheel({ view, time, outOfShot }: Props): JSX.Element {
  const still = useStill();
  const poseIn = useCallback(
    (ms: number): Pose => shownPoseAt(view, time.now() + ms, still),
    [view.spin, view.previousSpin, view.settings.wheel, time, still],
  );
  return <FlatWheel poseIn={poseIn} lit={view.draw?.number ?? null} label={common().wheel} outOfShot={outOfShot} />;
}
