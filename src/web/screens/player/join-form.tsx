import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import { whyNoSeat } from '../../../table/queries.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import type { Table } from '../../../table/state.ts';
import { useRequest } from '../../app/use-request.ts';
import { recall, remember } from '../../app/wallet.ts';
import { common } from '../../i18n/common.ts';
import { playerWords } from '../../i18n/player.ts';
import { explain } from '../../i18n/refusals.ts';
import { LanguageButton } from '../../parts/language-button.tsx';

type Entry = Exclude<Awaited<ReturnType<Backend['join' | 'watch']>>, Refusal>;

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  readonly seatLost: boolean;
  readonly onEntered: (token: string, member: string) => void;
}

/** Kept before it is sent, so that a second try, even after a reload, asks for the same seat. */
function secretFor(code: string, fresh: boolean): string {
  const secret = (!fresh && recall(`secret.${code}`)) || randomHex(16);
  remember(`secret.${code}`, secret);
  return secret;
}

export function JoinForm({ backend, table, seatLost, onEntered }: Props): JSX.Element {
  const words = playerWords();
  const request = useRequest();
  const name = useRef<HTMLInputElement>(null);
  const secret = useMemo(() => ({ current: secretFor(table.code, seatLost) }), [table.code, seatLost]);
  const noSeat = whyNoSeat(table);
  useLayoutEffect(() => name.current?.focus(), []);
  // The font of the tapis comes while the name is typed, so that the tapis is laid out once.
  useEffect(() => void document.fonts.load('700 1em Playfair').catch(() => {}), []);

  function enter(event: Event, how: 'join' | 'watch'): void {
    event.preventDefault();
    const ask = (): Promise<Entry | Refusal> => backend[how](table.code, name.current?.value ?? '', secret.current);
    void request.run<Entry>(
      async () => {
        const answer = await ask();
        if (!isRefusal(answer) || answer.code !== 'unauthorized') return answer;
        // The seat that this secret took has since been given up, or handed to another device.
        secret.current = secretFor(table.code, true);
        return ask();
      },
      (entry) => onEntered(entry.token, 'playerId' in entry ? entry.playerId : entry.spectatorId),
    );
  }

  return (
    <main class="page">
      <h1>La Roulette</h1>
      <form class="card" onSubmit={(event) => enter(event, 'join')}>
        <h2>
          Table <span class="code">{table.code}</span>
        </h2>
        <p class="hint">{seatLost ? words.seatLost : common().players(table.players.length)}</p>
        <label>
          {words.name}
          <input ref={name} type="text" name="name" maxLength={200} autocomplete="given-name" enterkeyhint="go" />
        </label>
        <p class="problem" role="alert">
          {explain(request.problem ?? noSeat)}
        </p>
        <button type="submit" class={`button${noSeat ? '' : ' primary'}`} aria-disabled={request.busy}>
          {words.sit}
        </button>
        <button type="button" class={`button${noSeat ? ' primary' : ''}`} onClick={(event) => enter(event, 'watch')}>
          {words.watch}
        </button>
      </form>
      <LanguageButton />
    </main>
  );
}
