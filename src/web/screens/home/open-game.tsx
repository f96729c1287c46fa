import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../app/screen.ts';
import { keepSharedSeat } from '../../app/shared-seats.ts';
import { croupierKey, forgetTable, remember } from '../../app/wallet.ts';
import { homeWords } from '../../i18n/home.ts';
import { noteOpened } from './my-tables.tsx';

/** Opens a game that was saved to a file, on the shared screen. */
export function OpenGame({ backend, go }: Pick<ScreenProps, 'backend' | 'go'>): JSX.Element {
  const words = homeWords();
  const [problem, setProblem] = useState('');

  async function open({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> {
    const file = input.files?.[0];
    if (!file || !backend.reopen) return;
    const opened = await backend.reopen(await file.text().catch(() => ''));
    // Or choosing the same file again would do nothing.
    input.value = '';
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
      <label class="button quiet open-game">
        {words.openGame}
        <input class="spoken-only" type="file" onChange={open} />
      </label>
      <p class="problem" role="alert">
        {problem}
      </p>
    </>
  );
}
