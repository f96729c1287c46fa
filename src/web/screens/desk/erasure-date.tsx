import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { language } from '../../platform/language/language.ts';
import { networkWords } from '../../platform/language/words.ts';

/** The server gives it, since a device's own date may be wrong. */
export function ErasureDate({ backend }: { backend: Backend }): JSX.Element | null {
  const [at, setAt] = useState<number>();
  useEffect(() => {
    backend.info().then(
      (info) => isRefusal(info) || setAt(info.erasesAt),
      () => {},
    );
  }, [backend]);
  if (at === undefined) return null;
  return (
    <p class="hint">{networkWords().erases(new Date(at).toLocaleDateString(language(), { dateStyle: 'long' }))}</p>
  );
}
