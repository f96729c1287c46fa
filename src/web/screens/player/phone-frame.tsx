import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import { betsAreOpen } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { IS_HOSTED } from '../../app/edition.ts';
import { prepareExtras } from '../../app/lazy.tsx';
import { scoresAsTold } from '../../betting/secret.ts';
import { common, playerWords } from '../../i18n/words.ts';
import { CountdownBar, Progress } from '../../live/countdown.tsx';
import { Call } from '../../show/call.tsx';
import { ceilingNoticeOf, drawNoticeOf, headlineOf } from '../../show/headline.ts';
import { POCKET_MS } from '../../show/shots.ts';
import { PhoneSound } from '../../sound/phone-sound.tsx';
import { HelpCorner } from '../../tapis/corners.tsx';
import type { Orientation } from '../../tapis/geometry.ts';
import { areaStyle } from '../../tapis/placement.ts';
import { Tapis, Winning } from '../../tapis/tapis.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Fit } from '../../ui/fit.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Later } from '../../ui/later.tsx';
import { LastNumbers } from '../../ui/plate.tsx';
import { useMedia, WIDE_SCREEN } from '../../ui/use-media.ts';
import { FinalRanking, Menu, Standings, Wheel } from './lazy-extras.ts';
import { Recap } from './recap.tsx';

export interface TableProps {
  readonly backend: Backend;
  readonly live: LiveTable;
  readonly table: Table;
}

interface Props extends TableProps {
  readonly me: string;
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

/** What players and spectators share. It has its own wheel, since there may be no stage in the room. */
export function PhoneFrame(props: Props): JSX.Element {
  const { backend, live, table, me, elapsed, badge, layers, outcome, dock, menu, notices } = props;
  const [menuOpen, setMenuOpen] = useState(false);
  const wide = useMedia(WIDE_SCREEN);
  const orientation = useMedia('(orientation: landscape) and (max-height: 520px)') ? 'lying' : 'upright';
  const scores = scoresAsTold(table, elapsed);
  // The stage comes back to its tapis after the call, and only then may this one show who has won.
  const called = elapsed >= POCKET_MS;
  const { phase, draw } = table;
  const headline = draw && phase === 'result' ? { text: common().result } : headlineOf(table);
  const notice = drawNoticeOf(table);
  const showsWheel = !wide && table.settings.wheel === 'virtual' && (phase === 'closed' || draw !== null);
  useEffect(() => void prepareExtras(), []);

  return (
    <main class={`phone ${orientation}`} data-phase={phase}>
      <header class={table.settings.title ? 'under-title' : undefined}>
        {table.settings.title && <Fit text={table.settings.title} />}
        <div>
          <h1 lang={headline.lang}>{headline.text}</h1>
          {notice ? (
            <p class="progress draw-notice">
              <span lang={notice.lang}>{notice.text}</span> {ceilingNoticeOf(table, !wide)?.text}
            </p>
          ) : (
            <Progress table={table} live={live} brief={!wide} />
          )}
          {betsAreOpen(table) && <Recap table={table} me={me} />}
          {notices}
        </div>
        <button type="button" class="badge" aria-haspopup="dialog" onClick={() => setMenuOpen(true)}>
          {badge}
          <Icon name="menu" label={playerWords().menu} />
        </button>
      </header>
      <CountdownBar table={table} live={live} figure />
      {phase === 'finished' ? (
        <FinalRanking backend={backend} table={table} time={live} me={me} />
      ) : (
        <>
          {wide && (
            <aside>
              <Wheel table={table} time={live} />
              <LastNumbers history={table.history} />
              <Standings table={scores} me={me} />
            </aside>
          )}
          <div class="board">
            <Tapis orientation={orientation}>
              {draw && called && <Winning number={draw.number} orientation={orientation} />}
              {layers(orientation, called ? elapsed : 0)}
              <HelpCorner orientation={orientation} settings={table.settings} />
              <div
                class="corner low sound-corner"
                style={areaStyle({ u: 4.2, v: 13.1, du: 0.8, dv: 0.8 }, orientation)}
              >
                <PhoneSound table={table} time={live} onByDefault={wide && IS_HOSTED} />
              </div>
            </Tapis>
            {(showsWheel || phase === 'result') && (
              <div class={`curtain${showsWheel ? ' drawn' : ''}`}>
                <div class="wheel-room">
                  {showsWheel && (
                    <Later>
                      <Wheel table={table} time={live} />
                    </Later>
                  )}
                </div>
                {phase === 'result' && (
                  <section class="outcome">
                    {draw ? <Call number={draw.number} elapsed={elapsed} /> : <p>{common().voidedHint}</p>}
                    {draw && draw.corrects !== null && <p class="problem">{common().corrected(draw.corrects)}</p>}
                    <Later>{outcome}</Later>
                  </section>
                )}
              </div>
            )}
          </div>
          <footer>{dock}</footer>
        </>
      )}
      {menuOpen && (
        <Dialog title={playerWords().menu} onClose={() => setMenuOpen(false)}>
          <Menu backend={backend} table={scores} me={me}>
            {menu}
          </Menu>
        </Dialog>
      )}
    </main>
  );
}
