import type { JSX } from 'preact';
import { TeamsPreview } from '../../formats/teams/team-fields.tsx';
import { Controls } from '../../game/croupier/controls.tsx';
import { formatWords } from '../../game/ritual/format-words.ts';
import { Stage } from '../../game/stage/stage.tsx';
import { betWords } from '../../platform/language/words.ts';
import { IconButton } from '../../ui/icon.tsx';
import { needsPanel, Panel } from './panel.tsx';
import { BettingLayer, SharedDock, summonsOf, Turn } from './turn.tsx';
import type { SharedTable } from './use-shared-table.ts';
import './shared-stage.css';

/** On a laptop or a big screen, which everybody sees at once: the stage, with a rack for each player. */
export function SharedStage({ shared, onAdd }: { shared: SharedTable; onAdd: () => void }): JSX.Element {
  const { backend, live, view, slots, refusal, bettor, tapis, host, draft } = shared;
  const dock = (
    <>
      <button type="button" class="button quiet" onClick={onAdd}>
        {formatWords(view).addPlayers}
      </button>
      {/* The racetrack has the corner where the tapis is changed. */}
      {view.settings.announced && !tapis.simple && (
        <IconButton name="box" label={betWords().simple.toSimple} onClick={tapis.toggle} />
      )}
      <SharedDock shared={shared} />
    </>
  );

  const teams = draft.inTeams && (
    <div class="card teams-aside">
      <TeamsPreview draft={draft} />
    </div>
  );

  return (
    <Stage
      {...{ backend, live, view, slots, refusal }}
      controls={host && <Controls {...host} slots={slots} sharing={shared.step} />}
      sharing={{
        arriving: draft.arriving,
        turn: bettor && !view.paused && <Turn shared={shared} player={bettor} />,
        summons: summonsOf(shared),
        simple: tapis.simple && view.phase !== 'lobby',
        dock: view.phase === 'lobby' ? teams : dock,
        racks: shared.racks,
        panel: <Panel shared={shared} teamsAside />,
        asks: needsPanel(shared),
        touch: view.phase !== 'lobby' && <BettingLayer shared={shared} orientation="lying" />,
      }}
    />
  );
}
