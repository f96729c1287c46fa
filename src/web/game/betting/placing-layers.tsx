import type { ComponentProps, JSX } from 'preact';
import { BettingCorners } from './corners.tsx';
import { TouchLayer } from './touch-layer.tsx';

/** Every way to place a chip: on the tapis, or from its corners. */
export function PlacingLayers({ settings, ...placing }: ComponentProps<typeof BettingCorners>): JSX.Element {
  return (
    <>
      <TouchLayer {...placing} />
      <BettingCorners settings={settings} {...placing} />
    </>
  );
}
