import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Opening, randomHex } from '../../../client/backend.ts';
import { type Audience, settingsFor } from '../../../table/audiences.ts';
import { formatOf } from '../../../table/format.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { completeSettings, MAX_IN_HALL, MAX_PLAYERS, type Settings, tablesFor } from '../../../table/settings.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { SMALL_SCREEN, useMedia } from '../../platform/hooks.ts';
import { explain, WRONG_KEY } from '../../platform/language/refusals.ts';
import {
  guestWords,
  hallHostWords,
  homeWords,
  networkWords,
  rehearsalWords,
  standWords,
} from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { remember } from '../../platform/storage/remember.ts';
import { croupierKey, seatKey } from '../../platform/storage/tokens.ts';
import { LogoField } from '../../ui/evening/logo.tsx';
import { TitleField, titleIn, titleProblem } from '../../ui/evening/title-field.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { AudienceField, summaryOf } from './audience-field.tsx';
import { noteOpened, unfinishedTable } from './holdings.ts';
import { OpenGame } from './open-game.tsx';
import { SettingsForm, settingsProblem } from './settings-form.tsx';

const FromList = lazy(async () => (await import('./from-list.tsx')).FromList);

/** The number in what was typed, such as « 30 » or « 30 élèves ». Nothing means one table's worth. */
function peopleIn(typed: string): number | undefined {
  if (typed.trim() === '') return MAX_PLAYERS;
  const digits = /^\D*(\d+(?:\s\d{3})*)\D*$/.exec(typed.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\s/g, ''));
}

function PeopleField({ typed, onInput }: { typed: string; onInput: (typed: string) => void }): JSX.Element {
  const words = hallHostWords();
  return (
    <label class="people">
      {words.people}
      <input
        name="people"
        inputMode="numeric"
        autocomplete="off"
        value={typed}
        placeholder={words.upTo(MAX_PLAYERS)}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

/** Empty for a single table. */
function hallSummary(people: number): string {
  const words = hallHostWords();
  if (people <= MAX_PLAYERS) return '';
  return `${words.seats(tablesFor(people) * MAX_PLAYERS)} ${people > MAX_IN_HALL ? `${words.othersWatch} ` : ''}`;
}

const TRIAL_BOTS = 4;
/** A phone's hotspot carries about ten devices, and the laptop is one. */
const HOTSPOT_GUESTS = 9;
/** A server on the internet has https. */
const IS_LAPTOP = !IS_HOSTED && location.protocol === 'http:';

interface Opened {
  readonly code: string;
  readonly path: string;
}

/** A header cannot carry more than ASCII, and neither can a real key. */
const encodeKey = (typed: string): string => typed.trim().replace(/[^!-~]/g, '?');

export function HostCard({ backend, go }: ScreenProps): JSX.Element {
  const words = homeWords();
  const [audience, setAudience] = useState<Audience>('friends');
  const [byHand, setByHand] = useState<Partial<Settings>>(backend.inPage ? { croupier: 'human' } : {});
  const [title, setTitle] = useState('');
  const settings = { ...settingsFor(audience, byHand), title: titleIn(title) ?? null };
  const [key, setKey] = useState('');
  const [expected, setExpected] = useState('');
  const [listing, setListing] = useState(() => unfinishedTable() !== undefined);
  const format = formatOf({ settings });
  const onlyShared = backend.inPage || format.seatedBy === 'croupier';
  const people = peopleIn(onlyShared ? '' : expected);
  const tables = tablesFor(people ?? 0);
  const request = useRequest();
  // A phone is no big screen: its desk shows the QR code.
  const isPhone = useMedia(SMALL_SCREEN) && IS_HOSTED;
  const isCrowd = IS_LAPTOP && expected.trim() !== '' && !onlyShared && (people ?? 0) > HOTSPOT_GUESTS;
  // The field shows once the server has asked for it, and then stays.
  const wrongKey = request.problem?.code === 'unauthorized';
  const mistake =
    people === undefined ? hallHostWords().notANumber : (settingsProblem(settings) ?? titleProblem(title));

  /** Opens a table, and answers with the screen to go to. */
  async function open(screen: string, opening: Opening): Promise<Opened | Refusal> {
    const opened = await backend.open(opening, encodeKey(key));
    if (isRefusal(opened)) return opened;
    const path = `/${opened.code}${screen}`;
    remember(croupierKey(opened.code), opened.croupierToken);
    noteOpened(opened.code, path);
    return { code: opened.code, path };
  }

  async function openTrial(): Promise<Opened | Refusal> {
    const opened = await open('', { ...settings, croupier: 'auto', wheel: 'virtual', bots: TRIAL_BOTS });
    if (isRefusal(opened)) return opened;
    const seat = await backend.join(opened.code, { name: words.me, secret: randomHex(16) });
    if (isRefusal(seat)) return seat;
    remember(seatKey(opened.code), seat.token);
    return opened;
  }

  const opener = (label: string, primary: boolean, start: () => Promise<Opened | Refusal>): JSX.Element => (
    <button
      type="button"
      class={primary ? 'button primary large' : 'button'}
      disabled={request.busy || mistake !== undefined}
      onClick={() => request.run(start, ({ path }) => go(path))}
    >
      {label}
    </button>
  );
  // Twelve people cannot take turns at one screen against a clock.
  const openShared = (): Promise<Opened | Refusal> =>
    open('/shared', completeSettings({ ...settings, croupier: byHand.croupier ? settings.croupier : 'human' }));

  return (
    <section class="card">
      <h2>{words.host}</h2>
      <AudienceField picked={audience} onPick={setAudience} />
      {!onlyShared && <PeopleField typed={expected} onInput={setExpected} />}
      {isCrowd && (
        <p class="crowd-advice" role="status">
          {networkWords().crowd}
        </p>
      )}
      {onlyShared
        ? opener(format.name === 'stand' ? standWords().open : words.shared, true, openShared)
        : opener(tables > 1 ? hallHostWords().openHall(tables) : words.open, true, () =>
            open(isPhone ? '/croupier' : '/stage', completeSettings({ ...settings, tables })),
          )}
      <p class="hint" aria-live="polite">
        {!mistake && hallSummary(people ?? 0) + summaryOf(audience, settings)}
      </p>
      {IS_HOSTED && (
        <ul class="evenings">
          {networkWords().evenings.map(([evening, how]) => (
            <li key={evening}>
              <b>{evening}</b> {how}
            </li>
          ))}
        </ul>
      )}
      <p class="problem" role="alert">
        {mistake ?? explain(wrongKey ? WRONG_KEY : request.problem)}
      </p>
      {(wrongKey || key !== '') && (
        <label>
          {words.key}
          <input type="password" value={key} onInput={({ currentTarget }) => setKey(currentTarget.value)} />
        </label>
      )}
      <details>
        <summary>{words.settings}</summary>
        <SettingsForm settings={settings} onChange={(change) => setByHand({ ...byHand, ...change })}>
          <div class="own-evening">
            <TitleField typed={title} onInput={setTitle} />
            {titleProblem(title) && <p class="problem">{titleProblem(title)}</p>}
            <LogoField />
          </div>
        </SettingsForm>
      </details>
      <div class="ways">
        {!onlyShared && opener(words.shared, false, openShared)}
        {!onlyShared && (
          <button type="button" class="button" disabled={mistake !== undefined} onClick={() => setListing(true)}>
            {guestWords().title}
          </button>
        )}
        {format.allows.bots && opener(words.tryIt, false, openTrial)}
        <a class="button" href="/wheel">
          {words.wheelAlone}
        </a>
        <a class="button" href="/rehearsal">
          {rehearsalWords().title}
        </a>
        <a class="button" href="/print">
          {words.paper}
        </a>
      </div>
      {listing && (
        <FromList
          {...{ backend, go }}
          open={(tables, then) => request.run(() => open('/croupier', completeSettings({ ...settings, tables })), then)}
          onClose={() => setListing(false)}
        />
      )}
      {backend.reopen && <OpenGame backend={backend} go={go} />}
      {IS_HOSTED && (
        <a class="hint download" href={`${location.origin}/offline/`}>
          {networkWords().offline}
        </a>
      )}
      {!backend.inPage && (
        <a class="hint download" href="/roulette.html" download>
          {words.download}
        </a>
      )}
    </section>
  );
}
