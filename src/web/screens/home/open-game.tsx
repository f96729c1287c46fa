import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../app/screen.ts';
import { homeWords } from '../../i18n/words.ts';
import { remember } from '../../storage/remember.ts';
import { keepSharedSeat } from '../../storage/shared-seats.ts';
import { croupierKey, forgetTable } from '../../storage/tokens.ts';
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
