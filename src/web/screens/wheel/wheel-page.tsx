import '../../game/ritual/light.css';
import './wheel-page.css';
import './real-wheel.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { awaitsNumber } from '../../../table/queries.ts';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { pageTime, viewOfLone } from '../../game/croupier/lone-table.ts';
import { NumberPad } from '../../game/croupier/number-pad.tsx';
import { nextCroupierStep, StepButton } from '../../game/croupier/step-button.tsx';
import { Call } from '../../game/ritual/call.tsx';
import { headlineOf } from '../../game/ritual/headline.ts';
import { useReveal } from '../../game/ritual/reveal.ts';
import { Sound } from '../../game/sound/sound.tsx';
import { Tapis } from '../../game/tapis/tapis.tsx';
import { WheelView } from '../../game/wheel/wheel-view.tsx';
import { betWords, common, deskWords, unbreakable, wheelWords } from '../../platform/language/words.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { useClicker } from '../../ui/clicker.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FullScreenButton, LanguageButton } from '../../ui/tool-buttons.tsx';
import { Result } from './result.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { useFirstDigit } from './use-first-digit.ts';
import { useLoneTable } from './use-lone-table.ts';

function asideOf({ phase, settings }: GameView): string {
  const words = wheelWords();
  if (settings.wheel === 'real') return phase === 'lobby' ? words.realIntro : words.typeNumber;
  if (phase === 'lobby') return words.intro;
  return phase === 'spinning' ? common().ballRuns : '';
}

/** What the croupier says, and what comes next. */
function Words({ view }: { view: GameView }): JSX.Element {
  const { draw } = view;
  const elapsed = useReveal(view, pageTime);
  const { text, lang } = headlineOf(view);
  const remark = draw?.zeroRemark;
  return (
    <div class="alone-words">
      {draw ? (
        <>
          <Call number={draw.number} elapsed={elapsed} />
          <div class="alone-remarks">
            {remark && <p lang="fr">{unbreakable(remark)}</p>}
            {draw.corrects !== null && <p class="problem">{common().corrected(draw.corrects)}</p>}
          </div>
        </>
      ) : (
        <>
          <h2 key={text} lang={lang}>
            {text}
          </h2>
          <p class="alone-aside">{asideOf(view)}</p>
        </>
      )}
      <p class="spoken-only" role="status" lang={lang}>
        {text}
      </p>
    </div>
  );
}

/** The ritual and the payouts, for a table with real chips, and a wheel on screen or a real one. It uses no server. */
export function WheelPage(_: ScreenProps): JSX.Element {
  const words = wheelWords();
  const lone = useLoneTable();
  const [dialog, setDialog] = useState<'settings' | 'correct'>();
  const view = useMemo(() => viewOfLone(lone.table), [lone.table]);
  const { send, showLast } = lone;
  const { phase, draw, history, settings } = view;
  const { rules, wheel } = settings;
  const real = wheel === 'real';
  const { command } = nextCroupierStep(view, pageTime.now());
  useClicker(() => command && send(command));
  const firstDigit = useFirstDigit(real && draw !== null, () => send({ type: 'open' }));
  useWakeLock();
  // A small screen may have been scrolled down to the calculator.
  useLayoutEffect(() => void scrollTo(0, 0), [phase]);

  const close = (): void => setDialog(undefined);
  function correct(number: number): void {
    void send({ type: 'correct', number });
    close();
  }

  return (
    <main class="alone lit" data-phase={phase} data-wheel={wheel} data-mood={draw?.number === 0 ? 'zero' : undefined}>
      <header>
        <h1>La Roulette</h1>
        <div class="alone-tools">
          <LanguageButton short />
          <Sound view={view} time={pageTime} onByDefault speaks="always" />
          <FullScreenButton />
        </div>
        <div class="alone-links">
          <a class="button quiet" href="/">
            {common().home}
          </a>
          <a class="button quiet" href="/rehearsal">
            {words.rehearse}
          </a>
          <button type="button" class="button quiet" onClick={() => setDialog('settings')}>
            {words.settings} · {words.rule(betWords().ruleNames[rules])}
          </button>
        </div>
      </header>
      <Words view={view} />
      {!(real && draw) && (
        <div class="alone-piece">
          {real ? (
            <NumberPad firstDigit={firstDigit} onConfirm={lone.enter} />
          ) : (
            <WheelView view={view} time={pageTime} frame="round" shown />
          )}
        </div>
      )}
      {draw ? (
        <Result key={`${rules} ${draw.number}`} number={draw.number} rules={rules} afterZero={history.at(-2) === 0} />
      ) : (
        <div class="alone-tapis">
          <Tapis orientation="lying">{null}</Tapis>
        </div>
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
        {showLast && (
          <button type="button" class="button quiet alone-back" onClick={showLast}>
            {words.showLast}
          </button>
        )}
        {real && draw && (
          <button type="button" class="button quiet alone-back" onClick={() => setDialog('correct')}>
            {deskWords().correct}
          </button>
        )}
        {!awaitsNumber(view) && (
          <>
            <p class="alone-keys">{words.keys}</p>
            <StepButton view={view} time={pageTime} send={send} />
          </>
        )}
      </footer>
      {dialog === 'settings' && <SettingsDialog lone={lone} onClose={close} />}
      {dialog === 'correct' && (
        <Dialog title={deskWords().correct} onClose={close}>
          <NumberPad onConfirm={correct} />
        </Dialog>
      )}
    </main>
  );
}
