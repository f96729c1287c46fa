import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import { refuse } from '../../../table/refusal.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { useRequest } from '../../app/use-request.ts';
import { recall, remember } from '../../app/wallet.ts';
import { common } from '../../i18n/common.ts';
import { playerWords } from '../../i18n/player.ts';
import { explain } from '../../i18n/refusals.ts';
import { LanguageButton } from '../../parts/language-button.tsx';

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  readonly seatLost: boolean;
  readonly onSeated: (token: string) => void;
  readonly onWatch: () => void;
}

/** Kept before it is sent, so that a second try, even after a reload, asks for the same seat. */
function secretFor(code: string, fresh: boolean): string {
  const secret = (!fresh && recall(`secret.${code}`)) || randomHex(16);
  remember(`secret.${code}`, secret);
  return secret;
}

export function JoinForm({ backend, table, seatLost, onSeated, onWatch }: Props): JSX.Element {
  const words = playerWords();
  const request = useRequest();
  const name = useRef<HTMLInputElement>(null);
  const secret = useMemo(() => secretFor(table.code, seatLost), [table.code, seatLost]);
  const full = table.players.length >= MAX_PLAYERS;
  useLayoutEffect(() => name.current?.focus(), []);

  function sit(event: Event): void {
    event.preventDefault();
    void request.run(
      () => backend.join(table.code, name.current?.value ?? '', secret),
      ({ token }) => onSeated(token),
    );
  }

  return (
    <main class="page">
      <h1>La Roulette</h1>
      <form class="card" onSubmit={sit}>
        <h2>
          Table <span class="code">{table.code}</span>
        </h2>
        <p class="hint">{seatLost ? words.seatLost : common().players(table.players.length)}</p>
        <label>
          {words.name}
          <input ref={name} type="text" name="name" maxLength={200} autocomplete="given-name" enterkeyhint="go" />
        </label>
        <p class="problem" role="alert">
          {explain(request.problem ?? (full ? refuse('table-full') : undefined))}
        </p>
        <button type="submit" class={`button${full ? '' : ' primary'}`} aria-disabled={request.busy}>
          {words.sit}
        </button>
        <button type="button" class={`button${full ? ' primary' : ''}`} onClick={onWatch}>
          {words.watch}
        </button>
      </form>
      <LanguageButton />
    </main>
  );
}
