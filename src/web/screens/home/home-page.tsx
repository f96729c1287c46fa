import './home.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { systemClock } from '../../../client/backend.ts';
import { isCode } from '../../../room/codes.ts';
import type { ScreenProps } from '../../app/screen.ts';
import { common } from '../../i18n/common.ts';
import { homeWords } from '../../i18n/home.ts';
import { LanguageButton } from '../../parts/language-button.tsx';
import { Wheel } from '../../wheel/wheel.tsx';
import { HostCard } from './host-card.tsx';
import { MyTables } from './my-tables.tsx';

const IDLE_WHEEL = { spin: null, previousSpin: null, draw: null };
const PAGE_TIME = { now: systemClock.elapsed };

function GuestCard({ go }: ScreenProps): JSX.Element {
  const words = homeWords();
  const [typed, setTyped] = useState('');
  const [mistyped, setMistyped] = useState(false);

  function join(event: Event, screen = ''): void {
    event.preventDefault();
    // A pasted link ends with the code.
    const code = /([^/]*)\/?$/.exec(typed.replace(/[\s-]/g, '').toUpperCase())?.[1] ?? '';
    if (isCode(code)) go(`/${code}${screen}`);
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
      <button type="button" class="button quiet" onClick={(event) => join(event, '/stage')}>
        {common().thisIsTheTv}
      </button>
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
        <MyTables backend={props.backend} />
        {!props.backend.inPage && <GuestCard {...props} />}
        <LanguageButton />
      </div>
    </main>
  );
}
