import '../ritual/light.css';
import './large-type.css';
import './stage.css';
import './tapis-layout.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import type { StageView } from '../../../protocol/views/host-views.ts';
import { formatOf } from '../../../table/format.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { useRedraw } from '../../platform/hooks.ts';
import { common } from '../../platform/language/words.ts';
import { useJoinOrigins } from '../../platform/live/use-join-origin.ts';
import type { Refused } from '../../platform/live/use-sender.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { EveningHeading } from '../../ui/evening/evening-heading.tsx';
import { FullScreenButton, LanguageButton } from '../../ui/tool-buttons.tsx';
import { ActLine } from '../acts/act-line.tsx';
import { chipsOnTapis } from '../betting/pending.ts';
import { useOwners } from '../chips/chip.tsx';
import { LastNumbers } from '../chips/plate.tsx';
import { StageFinale } from '../finale/stage-finale.tsx';
import { GalleryCorner } from '../gallery/ranking.tsx';
import { FloatingReactions } from '../gallery/reactions.tsx';
import { CountdownBar, Progress } from '../ritual/countdown.tsx';
import { Notices } from '../ritual/notices.tsx';
import { LIGHT_CUE, scoresAsTold, useReveal } from '../ritual/reveal.ts';
import { shotAt } from '../ritual/shots.ts';
import type { HostSlots } from '../slots.ts';
import { asidesOf } from '../sound/asides.ts';
import { Sound } from '../sound/sound.tsx';
import { Stacks } from '../tapis/stacks.tsx';
import { Tapis, Winning } from '../tapis/tapis.tsx';
import { Wheel } from '../wheel/wheel.tsx';
import { Banner } from './banner.tsx';
import { BetGuide } from './bet-guide.tsx';
import { CloseUp } from './close-up.tsx';
import { FlyingChips } from './flying-chips.tsx';
import { ConnectionHelp, ConnectionHelpButton, JoinCorner, JoinPoster } from './join-code.tsx';
import { type Racks, Rail } from './rail.tsx';
import { Spotlight } from './spotlight.tsx';

/** What turns the stage into a screen that people bet on. */
interface Sharing {
  readonly racks: Racks;
  /** How many names are about to be seated. */
  readonly arriving: number;
  /** In place of the wheel or over it: the list of names, a choice after a zero. */
  readonly panel: ComponentChildren;
  /** The panel has something to show, so the tapis leaves it room. */
  readonly asks: boolean;
  readonly turn: ComponentChildren;
  readonly summons: string | undefined;
  readonly simple: boolean;
  readonly touch: ComponentChildren;
  readonly dock: ComponentChildren;
}

interface Props {
  readonly backend: Backend;
  readonly live: LiveTable;
  readonly view: StageView;
  readonly slots: HostSlots;
  readonly controls: ComponentChildren;
  readonly refusal: Refused | undefined;
  readonly sharing?: Sharing;
}

/** Sets the light in the room. */
function moodOf({ phase, draw, drawsLeft }: GameView): string | undefined {
  if (phase === 'finished') return undefined;
  if (draw) return draw.number === 0 ? 'zero' : undefined;
  return drawsLeft === null ? undefined : drawsLeft > 1 ? 'last-three' : 'last-ball';
}

export function Stage({ backend, live, view, slots, controls, refusal, sharing }: Props): JSX.Element {
  const { phase, draw, code } = view;
  const origins = useJoinOrigins(backend);
  const owners = useOwners(view);
  const elapsed = useReveal(view, live);
  const shot = shotAt(view, live.now());
  const redraw = useRedraw();
  useWakeLock();
  const { StageLobby, StageFooter } = slots;
  const { hasTables, seatedBy } = formatOf(view);
  const closeUp = shot === 'wheel' || shot === 'pocket';
  const poster = phase === 'lobby' && !sharing && !StageLobby;
  const layout = phase === 'lobby' || phase === 'finished' || sharing?.asks ? undefined : 'tapis';
  const onLocalNetwork = !IS_HOSTED && !backend.inPage;
  const helping =
    !IS_HOSTED && poster && seatedBy === 'anybody' && view.spectators === 0 && view.players.every(({ bot }) => bot);

  return (
    <main
      class={`stage lit${sharing ? ' sharing' : ''}`}
      data-phase={phase}
      data-layout={layout}
      data-shot={shot}
      data-hall={hasTables || undefined}
      data-mood={moodOf(view)}
      data-large-type={view.settings.largeType || undefined}
    >
      <header>
        <EveningHeading title={view.settings.title} />
        <div class="tools">
          <LanguageButton short />
          <Sound
            view={view}
            time={live}
            onByDefault={Math.min(screen.width, screen.height) > 520}
            speaks={!!sharing}
            summons={sharing?.summons}
            asides={asidesOf(view)}
          />
          {onLocalNetwork && !helping && !sharing && phase !== 'finished' && <ConnectionHelpButton code={code} />}
          <FullScreenButton />
        </div>
        <Progress view={view} live={live} />
      </header>
      <div class="top">
        <Banner view={view} live={live} elapsed={elapsed} arriving={sharing?.arriving} turn={sharing?.turn} />
        {!poster && !backend.inPage && <JoinCorner origins={origins} view={view} />}
      </div>
      {phase === 'finished' ? (
        <div class="curtain-call">
          <StageFinale backend={backend} view={view} time={live} />
        </div>
      ) : (
        <>
          <div class="centrepiece">
            {poster && <JoinPoster {...{ origins, view }} small={helping && view.players.length > 0} onPick={redraw} />}
            {phase === 'lobby' && !sharing && StageLobby && <StageLobby view={view} />}
            {phase !== 'lobby' && <Wheel view={view} time={live} outOfShot={closeUp} />}
            {sharing?.panel}
          </div>
          <Spotlight {...{ view, owners, elapsed }} time={live} />
          <div class="tapis-area">
            <Tapis orientation="lying" simple={sharing?.simple}>
              {phase === 'lobby' && !StageLobby && !sharing?.dock && (
                <BetGuide live={live} rules={view.settings.rules} />
              )}
              {draw && elapsed >= LIGHT_CUE && (
                <Winning number={draw.number} orientation="lying" simple={sharing?.simple} />
              )}

              <Stacks
                orientation="lying"
                bets={chipsOnTapis(view, view, sharing?.racks.held ?? [], elapsed)}
                owners={owners}
                signed
                simple={sharing?.simple}
                summed={hasTables}
              />

              {sharing?.touch}
            </Tapis>
          </div>
          {sharing && <div class="shared-dock">{sharing.dock}</div>}
        </>
      )}
      <div class="bottom">
        {view.history.length > 0 && (
          <div class="history">
            <span aria-hidden="true">{common().lastNumbers}</span>
            <LastNumbers history={view.history} />
          </div>
        )}
        <GalleryCorner view={view} />
        {controls}
      </div>
      {phase !== 'finished' && (
        <footer>
          <CountdownBar view={view} live={live} />
          <ActLine view={scoresAsTold(view, elapsed)} />
          {helping && <ConnectionHelp code={code} />}
          {(!helping || view.players.length > 0) && (
            <Rail view={view} slots={slots} owners={owners} elapsed={elapsed} racks={sharing?.racks} />
          )}
          {StageFooter && !helping && <StageFooter view={scoresAsTold(view, elapsed)} />}
        </footer>
      )}
      {phase === 'finished' && StageFooter && view.history.length > 0 && (
        <footer>
          <StageFooter view={view} />
        </footer>
      )}
      {!hasTables && <FlyingChips {...{ view, elapsed, owners }} simple={sharing?.simple} />}
      <CloseUp {...{ view, shot, owners }} time={live} />
      {view.reactions && <FloatingReactions live={live} />}
      <Notices live={live} refusal={refusal} />
    </main>
  );
}
