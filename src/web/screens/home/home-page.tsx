import './home.css';
import type { JSX } from 'preact';
import { systemClock } from '../../../protocol/clock.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { Wheel } from '../../game/wheel/wheel.tsx';
import { routeOf } from '../../platform/address.ts';
import { homeWords } from '../../platform/language/words.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { CodeForm } from '../../ui/code-form.tsx';
import { LanguageButton } from '../../ui/tool-buttons.tsx';
import { HostCard } from './host-card.tsx';
import { MyTables } from './my-tables.tsx';

const IDLE_WHEEL = { spin: null, previousSpin: null, draw: null, settings: DEFAULT_SETTINGS };
const PAGE_TIME = { now: systemClock.elapsed };

export function HomePage(props: ScreenProps): JSX.Element {
  const mistyped = !routeOf(props.path);
  const codeForm = !props.backend.inPage && (
    <CodeForm go={props.go} problem={mistyped ? homeWords().notACode : undefined} />
  );
  return (
    <main class="page home">
      <header>
        <h1>La Roulette</h1>
        <p>{homeWords().tagline}</p>
        <Wheel view={IDLE_WHEEL} time={PAGE_TIME} />
      </header>
      <div class="cards">
        {mistyped && codeForm}
        <HostCard {...props} />
        <MyTables backend={props.backend} go={props.go} />
        {!mistyped && codeForm}
        <LanguageButton />
      </div>
    </main>
  );
}
