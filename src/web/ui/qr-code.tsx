import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

export function QrCode({ url, label }: { url: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('') };
  }, [url]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} rx="1" fill="#fffaf0" />
      <path d={path} fill="#15130f" />
    </svg>
  );
}
