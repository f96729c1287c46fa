import './stage.css';
import type { JSX } from 'preact';
import type { Table } from '../../../table/state.ts';
import type { ScreenProps } from '../../app/screen.ts';
import { type CroupierAccess, useCroupier } from '../../app/use-croupier.ts';
import { useJoinOrigins } from '../../app/use-join-origin.ts';
import { useWakeLock } from '../../app/use-wake-lock.ts';
import { StageFinale } from '../../finale/stage-finale.tsx';
import { FloatingReactions } from '../../gallery/floating-reactions.tsx';
import { GalleryCorner } from '../../gallery/ranking.tsx';
import { common } from '../../i18n/common.ts';
import { stageWords } from '../../i18n/stage.ts';
import { useOwners } from '../../parts/chip.tsx';
import { CountdownBar, Progress } from '../../parts/countdown.tsx';
import { IconButton } from '../../parts/icon.tsx';
import { LanguageButton } from '../../parts/language-button.tsx';
import { Notices, Waiting } from '../../parts/notices.tsx';
import { LastNumbers } from '../../parts/plate.tsx';
import { shownBets } from '../../show/reveal.ts';
import { useReveal } from '../../show/use-reveal.ts';
import { Sound } from '../../sound/sound.tsx';
import { Stacks } from '../../tapis/stacks.tsx';
import { Tapis, Winning } from '../../tapis/tapis.tsx';
import { Wheel } from '../../wheel/wheel.tsx';
import { Banner } from './banner.tsx';
import { Controls } from './controls.tsx';
import { JoinCorner, JoinPoster } from './join-code.tsx';
import { Lesson } from './lesson.tsx';
import { Rail } from './rail.tsx';

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** Sets the light in the room. */
function moodOf({ phase, draw, drawsLeft }: Table): string | undefined {
  if (phase === 'finished') return undefined;
  if (draw) return draw.number === 0 ? 'zero' : undefined;
  return drawsLeft === null ? undefined : drawsLeft > 1 ? 'last-three' : 'last-ball';
}

function Stage({ table, access, backend }: ScreenProps & { table: Table; access: CroupierAccess }): JSX.Element {
  const { live, inCharge, send, refusal } = access;
  const { phase, draw, code } = table;
  const origins = useJoinOrigins(backend);
  const owners = useOwners(table.players);
  const elapsed = useReveal(draw, live);

  return (
    <main class="stage" data-phase={phase} data-mood={moodOf(table)}>
      <header>
        <h1>La Roulette</h1>
        <div class="tools">
          <LanguageButton short />
          <Sound table={table} time={live} onByDefault={Math.min(screen.width, screen.height) > 520} />
          {document.fullscreenEnabled && (
            <IconButton name="expand" label={stageWords().fullScreen} onClick={toggleFullScreen} />
          )}
        </div>
        <Progress table={table} live={live} />
      </header>
      <div class="top">
        <Banner table={table} live={live} elapsed={elapsed} />
        {phase !== 'lobby' && <JoinCorner origins={origins} code={code} />}
      </div>
      {phase === 'finished' ? (
        <div class="curtain-call">
          <StageFinale backend={backend} table={table} />
        </div>
      ) : (
        <>
          <div class="centrepiece">
            {phase === 'lobby' ? <JoinPoster origins={origins} code={code} /> : <Wheel table={table} time={live} />}
          </div>
          <div class="baize">
            <Tapis orientation="lying">
              {phase === 'lobby' && <Lesson live={live} rules={table.settings.rules} />}
              {draw && <Winning number={draw.number} orientation="lying" />}
              <Stacks orientation="lying" bets={shownBets(table, elapsed)} owners={owners} signed />
            </Tapis>
          </div>
        </>
      )}
      <div class="bottom">
        {table.history.length > 0 && (
          <div class="history">
            <span aria-hidden="true">{common().lastNumbers}</span>
            <LastNumbers history={table.history} />
          </div>
        )}
        <GalleryCorner table={table} />
        {inCharge && <Controls table={table} send={send} />}
      </div>
      {phase !== 'finished' && (
        <footer>
          <CountdownBar table={table} live={live} />
          <Rail table={table} connected={live.status.connected} owners={owners} elapsed={elapsed} />
        </footer>
      )}
      {table.reactions && <FloatingReactions live={live} />}
      <Notices live={live} refusal={refusal} />
    </main>
  );
}

export function StagePage(props: ScreenProps): JSX.Element {
  const access = useCroupier(props, true);
  const { live } = access;
  useWakeLock();
  return live.table && !live.failure ? (
    <Stage {...props} table={live.table} access={access} />
  ) : (
    <Waiting live={live} />
  );
}
