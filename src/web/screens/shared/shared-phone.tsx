import '../../game/ritual/light.css';
import '../../game/stage/large-type.css';
import './shared-phone.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { awaitsNumber, betsAreOpen } from '../../../table/queries.ts';
import { ActLine } from '../../game/acts/act-line.tsx';
import { Balance } from '../../game/betting/dock.tsx';
import { gapLine } from '../../game/betting/lead.ts';
import { chipsOnTapis } from '../../game/betting/pending.ts';
import { type Owner, useOwners } from '../../game/chips/chip.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { StepButton } from '../../game/croupier/step-button.tsx';
import { CEREMONY, hasPodium } from '../../game/finale/ceremony.ts';
import { DebriefButton } from '../../game/finale/debrief/debrief.tsx';
import { useCeremony } from '../../game/finale/ending.ts';
import { Confetti, Podium } from '../../game/finale/podium.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { PhoneStory, useStory } from '../../game/finale/story.tsx';
import { CountdownBar, Progress } from '../../game/ritual/countdown.tsx';
import { formatWords } from '../../game/ritual/format-words.ts';
import { Notices } from '../../game/ritual/notices.tsx';
import { LIGHT_CUE, scoresAsTold, useReveal } from '../../game/ritual/reveal.ts';
import { POCKET_MS } from '../../game/ritual/shots.ts';
import { asidesOf } from '../../game/sound/asides.ts';
import { Sound } from '../../game/sound/sound.tsx';
import { Banner } from '../../game/stage/banner.tsx';
import { Rail } from '../../game/stage/rail.tsx';
import { Spotlight } from '../../game/stage/spotlight.tsx';
import type { Orientation } from '../../game/tapis/geometry.ts';
import { Stacks } from '../../game/tapis/stacks.tsx';
import { Tapis, Winning } from '../../game/tapis/tapis.tsx';
import { marksOf, possibleWinsOf } from '../../game/wheel/possible-wins.ts';
import { WheelView } from '../../game/wheel/wheel-view.tsx';
import { useMedia } from '../../platform/hooks.ts';
import { playerWords, sharedWords, stageWords } from '../../platform/language/words.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { EveningHeading } from '../../ui/evening/evening-heading.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Menu } from './menu.tsx';
import { Panel, playerInPanel } from './panel.tsx';
import { BettingLayer, SharedDock, summonsOf, Turn } from './turn.tsx';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  readonly owners: ReadonlyMap<string, Owner>;
}

function Finale({ shared: { backend, view, live }, owners }: Props): JSX.Element {
  const told = useCeremony(view, live);
  const story = useStory(backend, view);
  const played = hasPodium(view);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also from the keyboard
    <div class="shared-finale" tabIndex={0}>
      {played && <Podium view={view} owners={owners} told={told} />}
      {told >= CEREMONY.first && (
        <>
          <div class="card">
            <Standings view={view} />
          </div>
          <PhoneStory backend={backend} view={view} />
          {story && <DebriefButton backend={backend} code={view.code} debrief={story.debrief} />}
          {played && <Confetti />}
        </>
      )}
    </div>
  );
}

/** What fills the screen. `tapis` is somebody's turn, and `table` nobody's. */
type Focus = 'panel' | 'tapis' | 'wheel' | 'table' | 'finale';

/** Only a tablet has room for everybody's chips. */
const TABLET = '(min-width: 700px) and (min-height: 600px)';

function focusOf(shared: SharedTable, elapsed: number, isTablet: boolean): Focus {
  const { view, bettor, host } = shared;
  if (view.phase === 'finished') return 'finale';
  if (view.phase === 'lobby' || (awaitsNumber(view) && host) || playerInPanel(shared, elapsed)) return 'panel';
  if (bettor) return 'tapis';
  if (isTablet && view.phase === 'betting') return 'table';
  return isTablet && view.draw && elapsed >= POCKET_MS ? 'table' : 'wheel';
}

/** On a phone or a tablet, which goes from hand to hand: one thing at a time. */
export function SharedPhone({ shared, onAdd }: { shared: SharedTable; onAdd: () => void }): JSX.Element {
  const { live, view, slots, bettor, racks, host, draft } = shared;
  const { simple } = shared.tapis;
  const [menuOpen, setMenuOpen] = useState(false);
  const orientation: Orientation = useMedia('(orientation: landscape)') ? 'lying' : 'upright';
  const elapsed = useReveal(view, live);
  const owners = useOwners(view);
  const isTablet = useMedia(TABLET);
  const focus = focusOf(shared, elapsed, isTablet);
  const layout = { orientation, simple };
  // In a turn, a phone shows the rail only when asked.
  const turnKey = `${view.round} ${bettor?.id}`;
  const [railAskedIn, setRailAskedIn] = useState<string>();
  const showsRail = railAskedIn === turnKey;
  function onSelect(player: string): void {
    setRailAskedIn(undefined);
    racks.onSelect(player);
  }
  const turn = bettor && (
    <>
      <Turn shared={shared} player={bettor} />
      <p class="lead-gap">{gapLine(view, view.bets, bettor.id)}</p>
    </>
  );
  const marks = useMemo(() => (view.phase === 'closed' ? marksOf(possibleWinsOf(view)) : []), [view.phase, view.bets]);
  useWakeLock();

  return (
    <main
      class={`shared-phone lit ${orientation}${draft.list.isEmpty ? '' : ' typing'}`}
      data-phase={view.phase}
      data-view={focus}
      data-simple={simple || undefined}
      data-rail={showsRail || undefined}
      data-large-type={view.settings.largeType || undefined}
    >
      <header>
        {bettor && !isTablet ? (
          <>
            <div class="bettor">{turn}</div>
            <Balance rack={bettor.rack} />
            <IconButton
              name="podium"
              label={sharedWords().players}
              onClick={() => setRailAskedIn(showsRail ? undefined : turnKey)}
            />
          </>
        ) : (
          <div>
            <EveningHeading title={view.settings.title} />
            <Progress view={view} live={live} brief />
            <ActLine view={scoresAsTold(view, elapsed)} />
          </div>
        )}
        {isTablet && (
          <>
            <LastNumbers history={view.history} />
            {!shared.backend.inPage && <b class="code">{view.code}</b>}
            {host && (
              <a class="button quiet" href={`/${view.code}/croupier`}>
                {stageWords().desk}
              </a>
            )}
          </>
        )}
        <Sound view={view} time={live} onByDefault speaks summons={summonsOf(shared)} asides={asidesOf(view)} />
        <IconButton name="menu" label={playerWords().menu} onClick={() => setMenuOpen(true)} />
      </header>
      <CountdownBar view={view} live={live} />
      <Banner
        view={view}
        live={live}
        elapsed={elapsed}
        arriving={draft.arriving}
        turn={isTablet && !view.paused && turn}
      />
      <div class="centre">
        {focus === 'panel' && <Panel shared={shared} />}
        <WheelView view={view} time={live} frame="round" shown={focus === 'wheel'} marks={marks} />
        {focus === 'finale' && <Finale shared={shared} owners={owners} />}
        {(focus === 'tapis' || focus === 'table') && (
          <Tapis {...layout}>
            {view.draw && elapsed >= LIGHT_CUE && <Winning number={view.draw.number} {...layout} />}
            <Stacks
              {...layout}
              owners={owners}
              bets={chipsOnTapis(view, view, racks.held, elapsed).filter(
                ({ player }) => simple || !bettor || player === bettor.id,
              )}
              signed={isTablet || simple}
            />
            {betsAreOpen(view) && <BettingLayer shared={shared} orientation={orientation} />}
          </Tapis>
        )}
      </div>
      {focus !== 'panel' && <Spotlight {...{ view, owners, elapsed }} time={live} />}
      <SharedDock shared={shared} />
      {focus !== 'finale' && view.players.length > 0 && (
        <Rail view={view} slots={slots} owners={owners} elapsed={elapsed} racks={{ ...racks, onSelect }} />
      )}
      {host && !awaitsNumber(view) && (
        <footer>
          {slots.Arrivals && view.phase !== 'lobby' && focus !== 'finale' && (
            <button type="button" class="button quiet" onClick={onAdd}>
              {formatWords(view).addPlayers}
            </button>
          )}
          <StepButton view={view} time={live} send={host.send} slots={slots} {...shared.step} />
        </footer>
      )}
      {menuOpen && <Menu shared={shared} onAdd={onAdd} onClose={() => setMenuOpen(false)} />}
      <Notices live={live} refusal={shared.refusal} />
    </main>
  );
}
