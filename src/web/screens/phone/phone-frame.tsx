import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import { betsAreOpen } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { HelpCorner } from '../../game/betting/corners.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { Call } from '../../game/ritual/call.tsx';
import { CountdownBar, Progress } from '../../game/ritual/countdown.tsx';
import { ceilingNoticeOf, drawNoticeOf, headlineOf } from '../../game/ritual/headline.ts';
import { scoresAsTold } from '../../game/ritual/reveal.ts';
import { POCKET_MS } from '../../game/ritual/shots.ts';
import { PhoneSound } from '../../game/sound/phone-sound.tsx';
import { areaStyle, type Orientation } from '../../game/tapis/geometry.ts';
import { Tapis, Winning } from '../../game/tapis/tapis.tsx';
import { IS_HOSTED } from '../../platform/edition.ts';
import { common, playerWords } from '../../platform/language/words.ts';
import { prepareExtras } from '../../platform/lazy.tsx';
import { useMedia, WIDE_SCREEN } from '../../platform/use-media.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Fit } from '../../ui/fit.tsx';
import { Icon } from '../../ui/icon.tsx';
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
                <div class="wheel-room">{showsWheel && <Wheel table={table} time={live} />}</div>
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
