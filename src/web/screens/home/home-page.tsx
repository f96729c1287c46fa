import './home.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type OpenedTable, type Opening, randomHex, systemClock } from '../../../client/backend.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { PARTY_PRESET } from '../../../table/settings.ts';
import type { ScreenProps } from '../../app/screen.ts';
import { useRequest } from '../../app/use-request.ts';
import { croupierKey, remember, seatKey } from '../../app/wallet.ts';
import { homeWords } from '../../i18n/home.ts';
import { explain } from '../../i18n/refusals.ts';
import { LanguageButton } from '../../parts/language-button.tsx';
import { Wheel } from '../../wheel/wheel.tsx';
import { SettingsForm, settingsProblem, settingsSummary } from './settings-form.tsx';

const IDLE_WHEEL = { spin: null, previousSpin: null, draw: null };
const PAGE_TIME = { now: systemClock.elapsed };
const TRIAL_BOTS = 4;

function HostCard({ backend, go }: ScreenProps): JSX.Element {
  const words = homeWords();
  const [settings, setSettings] = useState(PARTY_PRESET);
  const request = useRequest();
  const mistake = settingsProblem(settings);

  async function open(opening: Opening): Promise<OpenedTable | Refusal> {
    const opened = await backend.open(opening);
    if (!isRefusal(opened)) remember(croupierKey(opened.code), opened.croupierToken);
    return opened;
  }

  async function openTrial(): Promise<OpenedTable | Refusal> {
    const opened = await open({ ...settings, croupier: 'auto', wheel: 'virtual', bots: TRIAL_BOTS });
    if (isRefusal(opened)) return opened;
    const seat = await backend.join(opened.code, words.me, randomHex(16));
    if (isRefusal(seat)) return seat;
    remember(seatKey(opened.code), seat.token);
    return opened;
  }

  const blocked = request.busy || mistake !== undefined;
  return (
    <section class="card">
      <h2>{words.host}</h2>
      <button
        type="button"
        class="button primary large"
        disabled={blocked}
        onClick={() =>
          request.run(
            () => open(settings),
            ({ code }) => go(`/${code}/stage`),
          )
        }
      >
        {words.open}
      </button>
      {!mistake && <p class="hint">{settingsSummary(settings)}</p>}
      <p class="problem" role="alert">
        {mistake ?? explain(request.problem)}
      </p>
      <details>
        <summary>{words.settings}</summary>
        <SettingsForm settings={settings} onChange={setSettings} />
      </details>
      <button
        type="button"
        class="button"
        disabled={blocked}
        onClick={() => request.run(openTrial, ({ code }) => go(`/${code}`))}
      >
        {words.tryIt}
      </button>
    </section>
  );
}

function GuestCard({ go }: ScreenProps): JSX.Element {
  const words = homeWords();
  const [typed, setTyped] = useState('');
  const [mistyped, setMistyped] = useState(false);

  function join(event: Event): void {
    event.preventDefault();
    // A pasted link ends with the code.
    const code = /(?:^|\/)([a-z]{4,8})\/?$/i.exec(typed.replace(/[\s-]/g, ''))?.[1];
    if (code) go(`/${code.toUpperCase()}`);
    else setMistyped(true);
  }

  return (
    <form class="card" onSubmit={join}>
      <h2>{words.guest}</h2>
      <div class="row inline-form by-code">
        <label class="grow">
          {words.code}
          <input
            value={typed}
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {words.join}
        </button>
      </div>
      <p class="problem" role="alert">
        {mistyped && words.notACode}
      </p>
    </form>
  );
}

export function HomePage(props: ScreenProps): JSX.Element {
  return (
    <main class="page home">
      <header>
        <h1>La Roulette</h1>
        <p>{homeWords().tagline}</p>
        <Wheel table={IDLE_WHEEL} time={PAGE_TIME} />
      </header>
      <div class="cards">
        <HostCard {...props} />
        <GuestCard {...props} />
        <LanguageButton />
      </div>
    </main>
  );
}
