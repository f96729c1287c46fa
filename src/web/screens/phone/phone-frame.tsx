import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { betsAreOpen, netOf } from '../../../table/queries.ts';
import { paymentsWithHalves } from '../../../table/ritual/payments.ts';
import type { PlacedWager } from '../../../table/state.ts';
import { ownActLine } from '../../game/acts/standing.ts';
import { cornerStyle, HelpCorner } from '../../game/betting/corners.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { Call } from '../../game/ritual/call.tsx';
import { CountdownBar, Progress } from '../../game/ritual/countdown.tsx';
import { ceilingNoticeOf, drawNoticeOf, headlineOf } from '../../game/ritual/headline.ts';
import { scoresAsTold } from '../../game/ritual/reveal.ts';
import { isInterval, POCKET_MS } from '../../game/ritual/shots.ts';
import type { GuestProps } from '../../game/slots.ts';
import { PhoneSound } from '../../game/sound/phone-sound.tsx';
import type { Orientation } from '../../game/tapis/geometry.ts';
import { Tapis, Winning } from '../../game/tapis/tapis.tsx';
import { Wheel } from '../../game/wheel/wheel.tsx';
import { IS_HOSTED } from '../../platform/edition.ts';
import { useMedia, WIDE_SCREEN } from '../../platform/hooks.ts';
import { loadWords } from '../../platform/language/language.ts';
import { actWords, common, formatNet, netClass, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Fit } from '../../ui/fit.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';

interface QuitButtonProps {
  /** The table's words for it, or the gallery's. */
  readonly words: Readonly<Record<'quit' | 'quitQuestion', string>>;
  readonly detail: string;
  readonly send: Send;
}

export function QuitButton({ words, detail, send }: QuitButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setAsking(true)}>
        {words.quit}
      </button>
      {asking && (
        <Confirm
          question={words.quitQuestion}
          detail={detail}
          action={words.quit}
          onConfirm={() => send({ type: 'quit' })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

const FinalRanking = lazy(async () => (await import('./rankings.tsx')).FinalRanking);
const loadInterval = () => import('../../game/acts/interval.tsx');
const Interval = lazy(async () => (await loadInterval()).Interval);
const Menu = lazy(async () => (await import('./rankings.tsx')).Menu);

interface Props extends GuestProps {
  /** Those that the tapis shows. */
  readonly bets: readonly PlacedWager[];
  /** Whether it is the simple tapis. */
  readonly simple?: boolean;
  /** In the last three, how far the lead is. */
  readonly gap?: string;
  /** How far the result has been told. */
  readonly elapsed: number;
  /** Top right: who this screen belongs to. */
  readonly badge: ComponentChildren;
  readonly layers: (orientation: Orientation, elapsed: number) => ComponentChildren;
  /** Under the call, once there is a result. */
  readonly outcome?: ComponentChildren;
  readonly dock: ComponentChildren;
  readonly menu: ComponentChildren;
  /** Over the headline, the only place that holds no figure and no button. */
  readonly notices: ComponentChildren;
}

/** One line to bet by: what the last draw made, or how far the lead is, then the last numbers. */
function Recap({ view, own: { rack }, gap }: Props): JSX.Element {
  const net = rack ? netOf(paymentsWithHalves(rack)) : 0;
  return (
    <div class="recap">
      {gap && <b class="lead-gap">{gap}</b>}
      {!gap && net !== 0 && (
        <b class={netClass(net)} title={playerWords().net}>
          {formatNet(net)}
        </b>
      )}
      {view.history.length > 0 && <LastNumbers history={view.history} />}
    </div>
  );
}

/** What players and spectators share. It has its own wheel, since there may be no stage in the room. */
export function PhoneFrame(props: Props): JSX.Element {
  const { live, view, own, bets, elapsed, badge, layers, outcome, dock, menu, notices } = props;
  const [menuOpen, setMenuOpen] = useState(false);
  const wide = useMedia(WIDE_SCREEN);
  const orientation = useMedia('(orientation: landscape) and (max-height: 520px)') ? 'lying' : 'upright';
  const layout = { orientation, simple: props.simple } as const;
  const scores = scoresAsTold(view, elapsed);
  // The stage comes back to its tapis after the call, and only then may this one show who has won.
  const called = elapsed >= POCKET_MS;
  const { phase, draw } = view;
  // A choice after a zero stays in reach.
  const showsInterval = isInterval(view, live.now()) && !own.rack?.choices.length;
  const headline =
    draw && phase === 'result' ? { text: showsInterval ? actWords().interval : common().result } : headlineOf(view);
  const notice = drawNoticeOf(view);
  const showsWheel = !wide && view.settings.wheel === 'virtual' && (phase === 'closed' || draw !== null);
  // Fetched ahead, or the whole room would ask for it just as the podium begins. A failure shows when it is needed.
  useEffect(() => void Promise.allSettled([import('./rankings.tsx'), loadWords('screens')]), []);
  useEffect(() => void (view.actIsOver && Promise.allSettled([loadInterval()])), [view.actIsOver]);
  const actLine = ownActLine(view, own.id);

  return (
    <main
      class={`phone ${orientation}`}
      data-phase={phase}
      data-simple={props.simple || undefined}
      data-large-type={view.settings.largeType || undefined}
    >
      <header class={view.settings.title ? 'under-title' : undefined}>
        {view.settings.title && <Fit text={view.settings.title} />}
        <div>
          <h1 lang={headline.lang}>{headline.text}</h1>
          {notice ? (
            <p class="progress draw-notice">
              <span lang={notice.lang}>{notice.text}</span> {ceilingNoticeOf(view, !wide)?.text}
            </p>
          ) : (
            <Progress view={view} live={live} brief={!wide} />
          )}
          {betsAreOpen(view) && <Recap {...props} />}
          {notices}
        </div>
        <button type="button" class="badge" aria-haspopup="dialog" onClick={() => setMenuOpen(true)}>
          {badge}
          <Icon name="menu" label={playerWords().menu} />
        </button>
      </header>
      <CountdownBar view={view} live={live} figure />
      {phase === 'finished' ? (
        <FinalRanking {...props} />
      ) : (
        <>
          {wide && (
            <aside>
              <Wheel view={view} time={live} />
              <LastNumbers history={view.history} />
              <Standings view={scores} me={own.id} />
            </aside>
          )}
          <div class="board">
            <Tapis {...layout}>
              {draw && called && <Winning number={draw.number} {...layout} />}
              {layers(orientation, called ? elapsed : 0)}
              <HelpCorner {...layout} settings={view.settings} />
              <div class="corner low sound-corner" style={cornerStyle('sound', layout)}>
                <PhoneSound view={{ ...view, bets }} time={live} onByDefault={wide && IS_HOSTED} />
              </div>
            </Tapis>
            {showsInterval && (
              <div class="curtain between-acts">
                <Interval view={view} time={live} />
              </div>
            )}
            {!showsInterval && (showsWheel || phase === 'result') && (
              <div class={`curtain${showsWheel ? ' drawn' : ''}`}>
                <div class="wheel-room">{showsWheel && <Wheel view={view} time={live} />}</div>
                {phase === 'result' && (
                  <section class="outcome">
                    {draw ? <Call number={draw.number} elapsed={elapsed} /> : <p>{common().voidedHint}</p>}
                    {draw && draw.corrects !== null && <p class="problem">{common().corrected(draw.corrects)}</p>}
                    {outcome}
                  </section>
                )}
              </div>
            )}
          </div>
          <footer>
            {actLine && <p class="own-act">{actLine}</p>}
            {dock}
          </footer>
        </>
      )}
      {menuOpen && (
        <Dialog title={playerWords().menu} onClose={() => setMenuOpen(false)}>
          <Menu {...props} view={scores}>
            {menu}
          </Menu>
        </Dialog>
      )}
    </main>
  );
}
