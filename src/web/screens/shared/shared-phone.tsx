import '../../game/ritual/light.css';
import './shared-phone.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { awaitsNumber, betsAreOpen } from '../../../table/queries.ts';
import { Balance } from '../../game/betting/balance.tsx';
import { Dock } from '../../game/betting/dock.tsx';
import { gapLine } from '../../game/betting/lead.ts';
import { chipsOnTapis } from '../../game/betting/use-betting.ts';
import { useOwners } from '../../game/chips/chip.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { StepButton } from '../../game/croupier/step-button.tsx';
import { CountdownBar, Progress } from '../../game/ritual/countdown.tsx';
import { Notices } from '../../game/ritual/notices.tsx';
import { remarkOf } from '../../game/ritual/remark.ts';
import { LIGHT_CUE, useReveal } from '../../game/ritual/reveal.ts';
import { POCKET_MS } from '../../game/ritual/shots.ts';
import { Sound } from '../../game/sound/sound.tsx';
import { Banner } from '../../game/stage/banner.tsx';
import { marksOf, possibleWinsOf } from '../../game/stage/possible-wins.ts';
import { Rail } from '../../game/stage/rail.tsx';
import type { Orientation } from '../../game/tapis/geometry.ts';
import { Stacks } from '../../game/tapis/stacks.tsx';
import { Tapis, Winning } from '../../game/tapis/tapis.tsx';
import { WheelView } from '../../game/wheel/wheel-view.tsx';
import { playerWords, sharedWords, stageWords, standWords } from '../../platform/language/words.ts';
import { useMedia } from '../../platform/use-media.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { EveningHeading } from '../../ui/evening/evening-heading.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { BettingLayer } from './betting-layer.tsx';
import { BettorName } from './bettor-name.tsx';
import { Finale } from './finale.tsx';
import { Menu } from './menu.tsx';
import { Panel, playerInPanel } from './panel.tsx';
import { racksOf } from './racks.ts';
import { Turn } from './turn.tsx';
import type { SharedTable } from './use-shared-table.ts';

/** What fills the screen. `tapis` has one player's chips, and `table` everybody's. */
type View = 'panel' | 'turn' | 'tapis' | 'wheel' | 'table' | 'finale';

/** Only a tablet has room for everybody's chips. */
const TABLET = '(min-width: 700px) and (min-height: 600px)';

function viewOf(shared: SharedTable, elapsed: number, isTablet: boolean): View {
  const { table, selected, toBet, croupierToken } = shared;
  if (table.phase === 'finished') return 'finale';
  if (table.phase === 'lobby' || (awaitsNumber(table) && croupierToken) || playerInPanel(shared, elapsed))
    return 'panel';
  if (selected && betsAreOpen(table)) return 'tapis';
  if (toBet.length > 0 && table.phase === 'betting') return isTablet ? 'table' : 'turn';
  return isTablet && table.draw && elapsed >= POCKET_MS ? 'table' : 'wheel';
}

/** On a phone or a tablet, which goes from hand to hand: one thing at a time. */
export function SharedPhone({ shared, onAdd }: { shared: SharedTable; onAdd: () => void }): JSX.Element {
  const { live, table, selected, select, stake, setStake, sendAs, croupierToken, asCroupier, draft } = shared;
  const [next] = shared.toBet;
  const [menuOpen, setMenuOpen] = useState(false);
  const orientation: Orientation = useMedia('(orientation: landscape)') ? 'lying' : 'upright';
  const elapsed = useReveal(table, live);
  const owners = useOwners(table);
  const isTablet = useMedia(TABLET);
  const view = viewOf(shared, elapsed, isTablet);
  const [nudges, setNudges] = useState(0);
  const bettor = view === 'tapis' ? selected : undefined;
  const turn = next && (view === 'turn' || view === 'table') && (
    <Turn key={`${next.id} ${nudges}`} shared={shared} player={next} />
  );
  const marks = useMemo(
    () => (table.phase === 'closed' ? marksOf(possibleWinsOf(table)) : []),
    [table.phase, table.bets],
  );
  useWakeLock();

  return (
    <main
      class={`shared-phone lit ${orientation}${draft.text ? ' typing' : ''}`}
      data-phase={table.phase}
      data-view={view}
    >
      <header>
        {bettor ? (
          <>
            <IconButton name="back" label={sharedWords().putDown} onClick={() => select()} />
            <div class="bettor">
              <h1>
                <BettorName table={table} player={bettor} />
              </h1>
              <p class="lead-gap">{gapLine(table, bettor.id)}</p>
            </div>
            <Balance table={table} player={bettor} />
          </>
        ) : (
          <div>
            <EveningHeading title={table.settings.title} />
            <Progress table={table} live={live} brief />
          </div>
        )}
        {isTablet && !bettor && (
          <>
            <LastNumbers history={table.history} />
            {!shared.backend.inPage && <b class="code">{table.code}</b>}
            {croupierToken && (
              <a class="button quiet" href={`/${table.code}/croupier`}>
                {stageWords().desk}
              </a>
            )}
          </>
        )}
        <Sound table={table} time={live} onByDefault speaks remark={remarkOf(table)} />
        <IconButton name="menu" label={playerWords().menu} onClick={() => setMenuOpen(true)} />
      </header>
      <CountdownBar table={table} live={live} />
      <Banner table={table} live={live} elapsed={elapsed} arriving={draft.arriving} />
      <div class="centre">
        {view === 'panel' && <Panel shared={shared} />}
        {view === 'turn' && turn}
        <WheelView table={table} time={live} frame="round" shown={view === 'wheel'} marks={marks} />
        {view === 'finale' && <Finale shared={shared} owners={owners} />}
        {(view === 'tapis' || view === 'table') && (
          <Tapis orientation={orientation}>
            {table.draw && elapsed >= LIGHT_CUE && <Winning number={table.draw.number} orientation={orientation} />}
            <Stacks
              orientation={orientation}
              owners={owners}
              bets={chipsOnTapis(table, elapsed).filter(({ player }) => !bettor || player === bettor.id)}
              signed={isTablet}
            />
            {betsAreOpen(table) && (
              <BettingLayer shared={shared} orientation={orientation} onNoRack={() => setNudges(nudges + 1)} />
            )}
          </Tapis>
        )}
      </div>
      {view === 'table' && turn}
      {bettor && <Dock table={table} player={bettor} stake={stake} onStake={setStake} send={sendAs(bettor.id)} />}
      {view !== 'finale' && table.players.length > 0 && (
        <Rail
          table={table}
          connected={live.status.connected}
          owners={owners}
          elapsed={elapsed}
          racks={racksOf(shared)}
        />
      )}
      {croupierToken && !awaitsNumber(table) && (
        <footer>
          {table.settings.stand && table.phase !== 'lobby' && view !== 'finale' && (
            <button type="button" class="button quiet" onClick={onAdd}>
              {standWords().comings}
            </button>
          )}
          <StepButton table={table} send={asCroupier} arriving={draft.arriving} />
        </footer>
      )}
      {menuOpen && <Menu shared={shared} onAdd={onAdd} onClose={() => setMenuOpen(false)} />}
      <Notices live={live} refusal={shared.refusal} />
    </main>
  );
}
