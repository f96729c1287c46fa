import '../../game/ritual/light.css';
import '../../game/stage/large-type.css';
import './shared-phone.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { awaitsNumber, betsAreOpen } from '../../../table/queries.ts';
import { BettorName } from '../../formats/teams/bettor-name.tsx';
import { ActLine } from '../../game/acts/act-line.tsx';
import { Balance } from '../../game/betting/dock.tsx';
import { gapLine } from '../../game/betting/lead.ts';
import { chipsOnTapis } from '../../game/betting/pending.ts';
import { type Owner, useOwners } from '../../game/chips/chip.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { StepButton } from '../../game/croupier/step-button.tsx';
import { CEREMONY, hasPodium } from '../../game/finale/ceremony.ts';
import { DebriefButton } from '../../game/finale/debrief.tsx';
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
import { BettingLayer, SharedDock, Turn } from './turn.tsx';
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
          {story && <DebriefButton debrief={story.debrief} />}
          {played && <Confetti />}
        </>
      )}
    </div>
  );
}

/** What fills the screen. `tapis` has one player's chips, and `table` everybody's. */
type Focus = 'panel' | 'turn' | 'tapis' | 'wheel' | 'table' | 'finale';

/** Only a tablet has room for everybody's chips. */
const TABLET = '(min-width: 700px) and (min-height: 600px)';

function focusOf(shared: SharedTable, elapsed: number, isTablet: boolean): Focus {
  const { view, selected, turn, host } = shared;
  if (view.phase === 'finished') return 'finale';
  if (view.phase === 'lobby' || (awaitsNumber(view) && host) || playerInPanel(shared, elapsed)) return 'panel';
  if (selected && betsAreOpen(view)) return 'tapis';
  if (turn && view.phase === 'betting') return isTablet ? 'table' : 'turn';
  return isTablet && view.draw && elapsed >= POCKET_MS ? 'table' : 'wheel';
}

/** On a phone or a tablet, which goes from hand to hand: one thing at a time. */
export function SharedPhone({ shared, onAdd }: { shared: SharedTable; onAdd: () => void }): JSX.Element {
  const { live, view, slots, selected, select, turn: next, racks, host, draft } = shared;
  const [menuOpen, setMenuOpen] = useState(false);
  const orientation: Orientation = useMedia('(orientation: landscape)') ? 'lying' : 'upright';
  const elapsed = useReveal(view, live);
  const owners = useOwners(view);
  const isTablet = useMedia(TABLET);
  const focus = focusOf(shared, elapsed, isTablet);
  const [nudges, setNudges] = useState(0);
  const bettor = focus === 'tapis' ? selected : undefined;
  const turn = next && (focus === 'turn' || focus === 'table') && (
    <Turn key={`${next.id} ${nudges}`} shared={shared} player={next} />
  );
  const marks = useMemo(() => (view.phase === 'closed' ? marksOf(possibleWinsOf(view)) : []), [view.phase, view.bets]);
  useWakeLock();

  return (
    <main
      class={`shared-phone lit ${orientation}${draft.list.isEmpty ? '' : ' typing'}`}
      data-phase={view.phase}
      data-view={focus}
      data-large-type={view.settings.largeType || undefined}
    >
      <header>
        {bettor ? (
          <>
            <IconButton name="back" label={sharedWords().putDown} onClick={() => select()} />
            <div class="bettor">
              <h1>
                <BettorName view={view} player={bettor} />
              </h1>
              <p class="lead-gap">{gapLine(view, view.bets, bettor.id)}</p>
            </div>
            <Balance rack={bettor.rack} />
          </>
        ) : (
          <div>
            <EveningHeading title={view.settings.title} />
            <Progress view={view} live={live} brief />
            <ActLine view={scoresAsTold(view, elapsed)} />
          </div>
        )}
        {isTablet && !bettor && (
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
        <Sound view={view} time={live} onByDefault speaks asides={asidesOf(view)} />
        <IconButton name="menu" label={playerWords().menu} onClick={() => setMenuOpen(true)} />
      </header>
      <CountdownBar view={view} live={live} />
      <Banner view={view} live={live} elapsed={elapsed} arriving={draft.arriving} />
      <div class="centre">
        {focus === 'panel' && <Panel shared={shared} />}
        {focus === 'turn' && turn}
        <WheelView view={view} time={live} frame="round" shown={focus === 'wheel'} marks={marks} />
        {focus === 'finale' && <Finale shared={shared} owners={owners} />}
        {(focus === 'tapis' || focus === 'table') && (
          <Tapis orientation={orientation}>
            {view.draw && elapsed >= LIGHT_CUE && <Winning number={view.draw.number} orientation={orientation} />}
            <Stacks
              orientation={orientation}
              owners={owners}
              bets={chipsOnTapis(view, view, racks.held, elapsed).filter(
                ({ player }) => !bettor || player === bettor.id,
              )}
              signed={isTablet}
            />
            {betsAreOpen(view) && (
              <BettingLayer shared={shared} orientation={orientation} onNoRack={() => setNudges(nudges + 1)} />
            )}
          </Tapis>
        )}
      </div>
      {focus !== 'panel' && <Spotlight {...{ view, owners, elapsed }} time={live} />}
      {focus === 'table' && turn}
      {bettor && <SharedDock shared={shared} player={bettor} />}
      {focus !== 'finale' && view.players.length > 0 && (
        <Rail view={view} slots={slots} owners={owners} elapsed={elapsed} racks={racks} />
      )}
      {host && !awaitsNumber(view) && (
        <footer>
          {slots.Arrivals && view.phase !== 'lobby' && focus !== 'finale' && (
            <button type="button" class="button quiet" onClick={onAdd}>
              {formatWords(view).addPlayers}
            </button>
          )}
          <StepButton view={view} send={host.send} slots={slots} arriving={draft.arriving} />
        </footer>
      )}
      {menuOpen && <Menu shared={shared} onAdd={onAdd} onClose={() => setMenuOpen(false)} />}
      <Notices live={live} refusal={shared.refusal} />
    </main>
  );
}
