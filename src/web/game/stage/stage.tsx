import '../ritual/light.css';
import './stage.css';
import './tapis-layout.css';
import './own-evening.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import { betsAreOpen, isHall } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { Finalists } from '../../formats/final/finalists.tsx';
import { TableRace } from '../../formats/hall/table-race.tsx';
import { IS_HOSTED } from '../../platform/edition.ts';
import { common } from '../../platform/language/words.ts';
import { useJoinOrigins } from '../../platform/live/use-join-origin.ts';
import type { Refused } from '../../platform/live/use-sender.ts';
import { useRedraw } from '../../platform/use-redraw.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { EveningHeading } from '../../ui/evening/evening-heading.tsx';
import { FullScreenButton } from '../../ui/full-screen-button.tsx';
import { LanguageButton } from '../../ui/language-button.tsx';
import { chipsOnTapis } from '../betting/use-betting.ts';
import { useOwners } from '../chips/chip.tsx';
import { LastNumbers } from '../chips/plate.tsx';
import { StageFinale } from '../finale/stage-finale.tsx';
import { FloatingReactions } from '../gallery/floating-reactions.tsx';
import { GalleryCorner } from '../gallery/ranking.tsx';
import { CountdownBar, Progress } from '../ritual/countdown.tsx';
import { Notices } from '../ritual/notices.tsx';
import { remarkOf } from '../ritual/remark.ts';
import { LIGHT_CUE, scoresAsTold, useReveal } from '../ritual/reveal.ts';
import { shotAt } from '../ritual/shots.ts';
import { Sound } from '../sound/sound.tsx';
import { Stacks } from '../tapis/stacks.tsx';
import { Tapis, Winning } from '../tapis/tapis.tsx';
import { Wheel } from '../wheel/wheel.tsx';
import { Banner } from './banner.tsx';
import { BetGuide } from './bet-guide.tsx';
import { CloseUp } from './close-up.tsx';
import { ConnectionHelp, ConnectionHelpButton } from './connection-help.tsx';
import { FlyingChips } from './flying-chips.tsx';
import { JoinCorner, JoinPoster } from './join-code.tsx';
import { type Racks, Rail } from './rail.tsx';

/** What turns the stage into a screen that people bet on. */
export interface Sharing {
  readonly racks: Racks;
  /** How many names are about to be seated. */
  readonly arriving: number;
  /** In place of the wheel or over it: the list of names, a choice after a zero. */
  readonly panel: ComponentChildren;
  /** The panel has something to show, so the tapis leaves it room. */
  readonly asks: boolean;
  readonly touch: ComponentChildren;
  readonly dock: ComponentChildren;
}

interface Props {
  readonly backend: Backend;
  readonly live: LiveTable;
  readonly table: Table;
  readonly controls: ComponentChildren;
  readonly refusal: Refused | undefined;
  readonly sharing?: Sharing;
}

/** Sets the light in the room. */
function moodOf({ phase, draw, drawsLeft }: Table): string | undefined {
  if (phase === 'finished') return undefined;
  if (draw) return draw.number === 0 ? 'zero' : undefined;
  return drawsLeft === null ? undefined : drawsLeft > 1 ? 'last-three' : 'last-ball';
}

export function Stage({ backend, live, table, controls, refusal, sharing }: Props): JSX.Element {
  const { phase, draw, code } = table;
  const origins = useJoinOrigins(backend);
  const owners = useOwners(table);
  const elapsed = useReveal(table, live);
  const shot = shotAt(table, live.now());
  const redraw = useRedraw();
  useWakeLock();
  const hall = isHall(table);
  const closeUp = shot === 'wheel' || shot === 'pocket';
  const poster = phase === 'lobby' && !sharing && !table.final;
  const layout = phase === 'lobby' || phase === 'finished' || sharing?.asks ? undefined : 'tapis';
  const { stand } = table.settings;
  const onLocalNetwork = !IS_HOSTED && !backend.inPage;
  const helping = !IS_HOSTED && poster && !stand && !table.totals?.spectators && table.players.every(({ bot }) => bot);

  return (
    <main
      class={`stage lit${sharing ? ' sharing' : ''}`}
      data-phase={phase}
      data-layout={layout}
      data-shot={shot}
      data-hall={hall || undefined}
      data-mood={moodOf(table)}
    >
      <header>
        <EveningHeading title={table.settings.title} />
        <div class="tools">
          <LanguageButton short />
          <Sound
            table={table}
            time={live}
            onByDefault={Math.min(screen.width, screen.height) > 520}
            speaks={!!sharing}
            remark={remarkOf(table)}
          />
          {onLocalNetwork && !helping && !sharing && phase !== 'finished' && <ConnectionHelpButton code={code} />}
          <FullScreenButton />
        </div>
        <Progress table={table} live={live} />
      </header>
      <div class="top">
        <Banner table={table} live={live} elapsed={elapsed} arriving={sharing?.arriving} />
        {!poster && !backend.inPage && <JoinCorner origins={origins} code={code} stand={stand} />}
      </div>
      {phase === 'finished' ? (
        <div class="curtain-call">
          <StageFinale backend={backend} table={table} time={live} />
        </div>
      ) : (
        <>
          <div class="centrepiece">
            {poster && (
              <JoinPoster {...{ origins, code, stand }} small={helping && table.players.length > 0} onPick={redraw} />
            )}
            {phase === 'lobby' && table.final && !sharing && <Finalists table={table} owners={owners} />}
            {phase !== 'lobby' && <Wheel table={table} time={live} outOfShot={closeUp} />}
            {sharing?.panel}
          </div>
          <div class="tapis-area">
            <Tapis orientation="lying">
              {phase === 'lobby' && !table.final && !sharing?.dock && (
                <BetGuide live={live} rules={table.settings.rules} />
              )}
              {draw && elapsed >= LIGHT_CUE && <Winning number={draw.number} orientation="lying" />}

              <Stacks orientation="lying" bets={chipsOnTapis(table, elapsed)} owners={owners} signed summed={hall} />

              {sharing?.touch}
            </Tapis>
          </div>
          {sharing && <div class="shared-dock">{sharing.dock}</div>}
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
        {controls}
      </div>
      {phase !== 'finished' && (
        <footer>
          <CountdownBar table={table} live={live} />
          {helping && <ConnectionHelp code={code} />}
          {(!helping || table.players.length > 0) && (
            <Rail
              table={table}
              connected={live.status.connected}
              owners={owners}
              elapsed={elapsed}
              racks={sharing?.racks}
            />
          )}
          {hall && !helping && <TableRace table={scoresAsTold(table, elapsed)} />}
        </footer>
      )}
      {phase === 'finished' && hall && table.history.length > 0 && (
        <footer>
          <TableRace table={table} />
        </footer>
      )}
      {!hall && <FlyingChips bets={table.bets} open={betsAreOpen(table)} {...{ draw, elapsed, owners }} />}
      <CloseUp {...{ table, shot, owners }} time={live} />
      {table.reactions && <FloatingReactions live={live} />}
      <Notices live={live} refusal={refusal} />
    </main>
  );
}
