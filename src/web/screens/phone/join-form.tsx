import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import { KEPT_DAYS } from '../../../protocol/answers.ts';
import { whyNoSeatAmong } from '../../../table/queries.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { MAX_NAME_UNITS } from '../../../table/seating/names.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { phoneSlotsOf } from '../../formats/phone-slots.ts';
import { formatWords } from '../../game/ritual/format-words.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { explain } from '../../platform/language/refusals.ts';
import { common, hallWords, hostedWords, playerWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { recall, remember } from '../../platform/storage/remember.ts';
import { croupierKey } from '../../platform/storage/tokens.ts';
import { Connecting } from '../../ui/connecting.tsx';
import { LanguageButton } from '../../ui/tool-buttons.tsx';
import { FEWEST_LETTERS, findGuests, GuestNames } from './guest-names.tsx';

type Entry = Exclude<Awaited<ReturnType<Backend['join' | 'watch']>>, Refusal>;

interface Props {
  readonly backend: Backend;
  readonly code: string;
  /** The name can be typed while the socket is still connecting. */
  readonly live: LiveTable<'phone'>;
  /** The table that a QR card names, or 0. */
  readonly onCard: number;
  /** The token of a place that this device has lost. It may lead back to it. */
  readonly holding: string | undefined;
  /** With `asksFor`, the device watches, and has that seat to ask for. */
  readonly onEntered: (token: string, member: string, asksFor?: string) => void;
}

/** Kept before it is sent, so that a second try, even after a reload, asks for the same seat. */
function secretFor(code: string, fresh: boolean): string {
  const secret = (!fresh && recall(`secret.${code}`)) || randomHex(16);
  remember(`secret.${code}`, secret);
  return secret;
}

export function JoinForm({ backend, code, live, onCard, holding, onEntered }: Props): JSX.Element {
  const words = playerWords();
  const { view } = live;
  const seatLost = holding !== undefined;
  const request = useRequest();
  const name = useRef<HTMLInputElement>(null);
  const secret = useRef('');
  useLayoutEffect(() => {
    secret.current = secretFor(code, seatLost);
  }, [code, seatLost]);
  // The lock is for guests: the organiser's own browser passes it.
  const croupierToken = recall(croupierKey(code));
  const noSeat = view && whyNoSeatAmong(view.freeSeats, view, croupierToken !== undefined, seatLost);
  const owned = request.problem?.code === 'name-taken' ? request.problem.seat : undefined;
  const [typed, setTyped] = useState('');
  const [unlisted, setUnlisted] = useState(false);
  // A guest has a seat, and passes the lock.
  const tooLate = view && whyNoSeatAmong([1], { ...view, locked: false }, croupierToken !== undefined);
  const guests = view && !tooLate ? view.guests : [];
  const { found, sure } = findGuests(unlisted ? [] : guests, typed);
  const isSearching = guests.length > 0 && !unlisted && (found.length > 0 || typed.trim().length < FEWEST_LETTERS);
  const byList = guests.length > 0 && noSeat !== undefined;
  const hint = guests.length > 0 ? hallWords().findName : common().players(view?.playerCount ?? 0);
  const [wanted, setWanted] = useState(onCard);
  const TablePicker = view && phoneSlotsOf(view).TablePicker;
  const picked = !view || (TablePicker && wanted <= view.settings.tables) ? wanted : 0;
  const pickedIsFull = !noSeat && !isSearching && view?.freeSeats[picked - 1] === 0;
  const title = view?.settings.title;
  const { place, howToSit } = formatWords(view ?? { settings: DEFAULT_SETTINGS });
  useLayoutEffect(() => name.current?.focus(), []);
  // The font of the tapis comes while the name is typed, so that the tapis is laid out once.
  useEffect(() => void document.fonts.load('700 1em Playfair').catch(() => {}), []);

  function enter(
    event: Event,
    how: 'join' | 'watch',
    { asksFor, guest }: { asksFor?: string; guest?: string } = {},
  ): void {
    event.preventDefault();
    const arrival = asksFor ? { name: '' } : { name: guest ?? name.current?.value ?? '', holding };
    const ask = (): Promise<Entry | Refusal> =>
      how === 'watch'
        ? backend.watch(code, { ...arrival, secret: secret.current })
        : backend.join(code, { ...arrival, secret: secret.current, table: picked || undefined }, croupierToken);
    void request.run<Entry>(
      async () => {
        const answer = await ask();
        // A locked gallery takes no name, and that must not keep anybody from watching.
        if (how === 'watch' && isRefusal(answer) && answer.code === 'table-locked')
          return backend.watch(code, { name: '', secret: secret.current });
        if (!isRefusal(answer) || answer.code !== 'unauthorized') return answer;
        // The seat that this secret took has since been given up, or handed to another device.
        secret.current = secretFor(code, true);
        return ask();
      },
      (entry) => onEntered(entry.token, 'playerId' in entry ? entry.playerId : entry.spectatorId, asksFor),
    );
  }

  function submit(event: Event): void {
    event.preventDefault();
    // The start of a listed name must not seat a newcomer called « Ma ». The keyboard makes way for the names.
    if (found.length > 0 && !sure) name.current?.blur();
    else enter(event, howToSit ? 'watch' : 'join', { guest: sure?.name });
  }

  function problem(): string {
    const { problem: refused } = request;
    const isNoSeat = refused?.code === 'table-full' || refused?.code === 'table-locked';
    if (pickedIsFull && !owned) return hallWords().pickAnother;
    if (byList && (!refused || isNoSeat)) return isSearching ? '' : hallWords().notListed;
    if (TablePicker && refused?.code === 'table-full') return explain(noSeat);
    return explain(refused ?? (howToSit ? undefined : noSeat));
  }

  return (
    <main class="page">
      {title ? <h1 class="own-title">{title}</h1> : <h1>La Roulette</h1>}
      <form class="card" onSubmit={submit}>
        <h2>
          {place} <span class="code">{code}</span>
        </h2>
        {view && !live.obstacle ? <p class="hint">{seatLost ? words.seatLost : hint}</p> : <Connecting live={live} />}
        <label>
          {words.name}
          <input
            ref={name}
            type="text"
            name="name"
            maxLength={MAX_NAME_UNITS}
            autocomplete={guests.length > 0 ? 'off' : 'given-name'}
            enterkeyhint="go"
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setUnlisted(false);
            }}
          />
        </label>
        {view && guests.length > 0 && (
          <GuestNames view={view} found={found} onPick={(event, guest) => enter(event, 'join', { guest })} />
        )}
        {view && TablePicker && !noSeat && !isSearching && (
          <TablePicker view={view} value={picked} onPick={setWanted} />
        )}
        <p class="problem" role="alert">
          {problem()}
        </p>
        {owned && (
          <>
            <button
              type="button"
              class="button primary"
              onClick={(event) => enter(event, 'watch', { asksFor: owned.player })}
            >
              {words.itsMe(owned.name)}
            </button>
            <p class="hint">{words.orAnotherName}</p>
          </>
        )}
        {howToSit ? (
          <p>{howToSit}</p>
        ) : isSearching ? (
          found.length > 0 && (
            // Without its key, it would become the submit button in the middle of its own click.
            <button key="unlisted" type="button" class="button quiet" onClick={() => setUnlisted(true)}>
              {hallWords().unlisted}
            </button>
          )
        ) : (
          <button type="submit" class={`button${noSeat || owned ? '' : ' primary'}`} aria-disabled={request.busy}>
            {words.sit}
          </button>
        )}
        <button
          type="button"
          class={`button${noSeat && !owned && !isSearching ? ' primary' : ''}`}
          onClick={(event) => enter(event, 'watch')}
        >
          {words.watch}
        </button>
        {IS_HOSTED && <small class="hint">{hostedWords().kept(KEPT_DAYS)}</small>}
      </form>
      <div class="row">
        {!backend.inPage && (
          <a class="button quiet" href={`/${code}/stage`}>
            {common().thisIsTheTv}
          </a>
        )}
        <LanguageButton />
      </div>
    </main>
  );
}
