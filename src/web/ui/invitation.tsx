import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Backend } from '../../client/backend.ts';
import { common } from '../platform/language/words.ts';
import { useJoinOrigins } from '../platform/live/use-join-origin.ts';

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

/** A link to pass on: by the device's own sharing where it has that, or else by copying. */
export function ShareLink({ label, url }: { label: string; url: string }): JSX.Element {
  const words = common();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const canShare = typeof navigator.share === 'function';

  function passOn(): void {
    // It rejects when the person changes their mind.
    if (canShare) return void navigator.share({ url }).catch(() => {});
    field.current?.focus();
    field.current?.setSelectionRange(0, url.length);
    // `navigator.clipboard` does not exist on a party's plain http.
    setCopied(document.execCommand('copy'));
  }

  return (
    <div class="row inline-form share-link">
      <label class="grow">
        {label}
        <input ref={field} readOnly value={url} />
      </label>
      <button type="button" class="button" aria-live="polite" onClick={passOn}>
        {canShare ? words.share : copied ? words.copied : words.copy}
      </button>
    </div>
  );
}

export function Invitation({ backend, code }: { backend: Backend; code: string }): JSX.Element | null {
  const origins = useJoinOrigins(backend);
  if (!origins) return null;
  if (!origins[0]) return <p class="hint">{common().noNetwork}</p>;
  const url = `${origins[0]}/${code}`;
  return (
    <div class="invitation">
      <QrCode url={url} label={common().qr(url)} />
      <ShareLink label={common().playersLink} url={url} />
    </div>
  );
}
