import './wheel.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Table } from '../../table/state.ts';
import { common } from '../i18n/words.ts';
import { Bowl, Rotor, slice } from './artwork.tsx';
import { poseAt, stillPoseAt } from './motion.ts';

interface Props {
  readonly table: Pick<Table, 'spin' | 'previousSpin' | 'draw'>;
  readonly time: { now(): number };
}

export function Wheel({ table: { spin, previousSpin, draw }, time }: Props): JSX.Element {
  const rotor = useRef<HTMLDivElement>(null);
  const ball = useRef<HTMLDivElement>(null);
  const art = useMemo(() => ({ bowl: <Bowl />, rotor: <Rotor /> }), []);

  useLayoutEffect(() => {
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    let frame = 0;
    function paint(): void {
      frame = requestAnimationFrame(paint);
      if (!rotor.current || !ball.current) return;
      const now = time.now();
      const pose = reducedMotion.matches ? stillPoseAt(spin, now) : poseAt(spin, previousSpin, now);
      const angle = 2 * Math.PI * pose.ball;
      const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((unit) => (50 * pose.radius * unit).toFixed(3));
      rotor.current.style.transform = `rotate(${(pose.rotor % 1).toFixed(5)}turn)`;
      ball.current.style.transform = `translate(${x}%, ${y}%)`;
      ball.current.style.opacity = String(pose.opacity);
    }
    paint();
    return () => cancelAnimationFrame(frame);
  }, [spin, previousSpin, time]);

  return (
    <div class="wheel" role="img" aria-label={common().wheel}>
      {art.bowl}
      <div class="rotor" ref={rotor}>
        {art.rotor}
        {draw && (
          <svg class="winner" viewBox="-100 -100 200 200" aria-hidden="true">
            <path d={slice(draw.number, 43.5, 69)} />
          </svg>
        )}
      </div>
      <div class="sheen" />
      <div class="orbit" ref={ball}>
        <div class="ball" />
      </div>
    </div>
  );
}
