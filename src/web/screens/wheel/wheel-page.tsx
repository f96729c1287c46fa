import '../../show/light.css';
import './wheel-page.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Table } from '../../../table/state.ts';
import type { ScreenProps } from '../../app/screen.ts';
import { useWakeLock } from '../../app/use-wake-lock.ts';
import { betWords } from '../../i18n/bets.ts';
import { common } from '../../i18n/common.ts';
import { wheelWords } from '../../i18n/wheel.ts';
import { FullScreenButton } from '../../parts/full-screen-button.tsx';
import { headlineOf } from '../../parts/headline.ts';
import { LanguageButton } from '../../parts/language-button.tsx';
import { LastNumbers } from '../../parts/plate.tsx';
import { Call } from '../../show/call.tsx';
import { nextCroupierStep } from '../../show/croupier-step.ts';
import { StepButton } from '../../show/step-button.tsx';
import { useReveal } from '../../show/use-reveal.ts';
import { Sound } from '../../sound/sound.tsx';
import { Tapis, Winning } from '../../tapis/tapis.tsx';
import { Wheel } from '../../wheel/wheel.tsx';
import { Payouts } from './payouts.tsx';
import { SettingsSheet } from './settings-sheet.tsx';
import { useClicker } from './use-clicker.ts';
import { pageTime, useLoneTable } from './use-lone-table.ts';

function Words({ table }: { table: Table }): JSX.Element {
  const { phase, draw } = table;
  const elapsed = useReveal(draw, pageTime);
  const { text, lang } = headlineOf(table);
  return (
    <div class="alone-words">
      {draw ? (
        <Call number={draw.number} elapsed={elapsed} />
      ) : (
        <>
          <h2 key={text} lang={lang}>
            {text}
          </h2>
          <p class="alone-aside">
            {phase === 'lobby' && wheelWords().intro}
            {phase === 'spinning' && common().ballRuns}
          </p>
        </>
      )}
      <p class="spoken-only" role="status" lang={lang}>
        {text}
      </p>
    </div>
  );
}

/** The wheel and the ritual, for a table with real chips. It uses no server. */
export function WheelPage(_: ScreenProps): JSX.Element {
  const words = wheelWords();
  const lone = useLoneTable();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { table, send } = lone;
  const { phase, draw, history, settings } = table;
  const { command } = nextCroupierStep(table);
  useClicker(() => command && send(command));
  useWakeLock();
  // On a phone the calculator is far below the wheel.
  useLayoutEffect(() => void scrollTo(0, 0), [phase]);

  return (
    <main class="alone lit" data-phase={phase} data-mood={draw?.number === 0 ? 'zero' : undefined}>
      <header>
        <h1>La Roulette</h1>
        <div class="alone-tools">
          <LanguageButton short />
          <Sound table={table} time={pageTime} onByDefault speaks />
          <FullScreenButton />
        </div>
        <div class="alone-links">
          <a class="button quiet" href="/">
            {common().home}
          </a>
          <button type="button" class="button quiet" onClick={() => setSettingsOpen(true)}>
            {words.settings} · {words.rule(betWords().ruleNames[settings.rules])}
          </button>
        </div>
      </header>
      <Words table={table} />
      <div class="alone-piece">
        <Wheel table={table} time={pageTime} />
      </div>
      <div class="alone-baize">
        <Tapis orientation="lying">{draw && <Winning number={draw.number} orientation="lying" />}</Tapis>
      </div>
      {draw && (
        <Payouts key={settings.rules} number={draw.number} rules={settings.rules} afterZero={history.at(-2) === 0} />
      )}
      <footer>
        <div class="alone-history">
          {history.length > 0 && (
            <>
              <span aria-hidden="true">{common().lastNumbers}</span>
              <LastNumbers history={history} />
            </>
          )}
        </div>
        <p class="alone-keys">{words.keys}</p>
        <StepButton table={table} send={send} />
      </footer>
      {settingsOpen && <SettingsSheet lone={lone} onClose={() => setSettingsOpen(false)} />}
    </main>
  );
}
