import './evening.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { eveningWords } from '../../platform/language/words.ts';
import { recall, store, useOtherTabs } from '../../platform/storage/remember.ts';
import { FileButton } from '../fields.tsx';
import { IconButton } from '../icon.tsx';
import { type LogoProblem, MAX_LOGO_MEGABYTES, readLogo } from './read-logo.ts';

const KEY = 'logo';

/** Whether the browser took it. Unlike a token, it is of no use in this tab alone: the stage is another. */
function keep(logo: string | undefined): boolean {
  if (!store(KEY, logo ?? '')) return false;
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
  return true;
}

/** The organiser's logo, as a data URL. It belongs to this browser, not to a table. */
export function useLogo(): { logo: string | undefined; keep: typeof keep } {
  useOtherTabs();
  return { logo: recall(KEY), keep };
}

export function LogoField(): JSX.Element {
  const words = eveningWords();
  const { logo, keep } = useLogo();
  const [refused, setRefused] = useState<{ problem: LogoProblem | 'not-kept'; file: string }>();

  async function pick(file: File): Promise<void> {
    const read = await readLogo(file);
    const problem = 'problem' in read ? read.problem : keep(read.logo) ? undefined : 'not-kept';
    setRefused(problem && { problem, file: file.name });
  }
  function remove(): void {
    keep(undefined);
    setRefused(undefined);
  }

  return (
    <div class="logo-field">
      <div class="row">
        {logo && <img class="logo" src={logo} alt={words.logo} />}
        <FileButton label={logo ? words.changeLogo : words.pickLogo} accept="image/*" onPick={pick} />
        {logo && <IconButton name="cross" label={words.removeLogo} onClick={remove} />}
      </div>
      <p class="problem" role="alert">
        {refused && words.refused[refused.problem](refused.file, MAX_LOGO_MEGABYTES)}
      </p>
      <p class="hint">{words.logoHint}</p>
    </div>
  );
}
