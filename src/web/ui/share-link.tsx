import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { common } from '../platform/language/words.ts';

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
