import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { homeWords } from '../../platform/language/words.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { remember } from '../../platform/storage/remember.ts';
import { croupierKey, forgetTable, keepSharedSeat } from '../../platform/storage/tokens.ts';
import { FileButton } from '../../ui/fields.tsx';
import { noteOpened } from './holdings.ts';

/** Opens a game that was saved to a file, on the shared screen. */
export function OpenGame({ backend, go }: Pick<ScreenProps, 'backend' | 'go'>): JSX.Element {
  const words = homeWords();
  const [problem, setProblem] = useState('');
  const [checking, setChecking] = useState(false);

  async function open(file: File): Promise<void> {
    if (!backend.reopen || checking) return;
    setProblem('');
    setChecking(true);
    const opened = await backend.reopen(file).catch(() => 'unreadable' as const);
    setChecking(false);
    if (typeof opened === 'string') return setProblem(words.notOpened[opened](file.name));
    const { code, croupierToken, seatTokens } = opened;
    forgetTable(code);
    remember(croupierKey(code), croupierToken);
    for (const token of seatTokens) keepSharedSeat(code, token);
    noteOpened(code, `/${code}/shared`);
    go(`/${code}/shared`);
  }

  return (
    <>
      <FileButton label={checking ? words.checkingGame : words.openGame} onPick={open} />
      <p class="problem" role="alert">
        {problem}
      </p>
    </>
  );
}
