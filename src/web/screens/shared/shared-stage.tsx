import './shared-stage.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { betsAreOpen } from '../../../table/queries.ts';
import { BettorName } from '../../formats/teams/bettor-name.tsx';
import { TeamsPreview } from '../../formats/teams/team-fields.tsx';
import { Controls } from '../../game/croupier/controls.tsx';
import { formatWords } from '../../game/ritual/format-words.ts';
import { Stage } from '../../game/stage/stage.tsx';
import { sharedWords } from '../../platform/language/words.ts';
import { needsPanel, Panel } from './panel.tsx';
import { BettingLayer, SharedDock, Turn } from './turn.tsx';
import type { SharedTable } from './use-shared-table.ts';

/** On a laptop or a big screen, which everybody sees at once: the stage, with a rack for each player. */
export function SharedStage({ shared, onAdd }: { shared: SharedTable; onAdd: () => void }): JSX.Element {
  const { backend, live, view, slots, refusal, selected, turn, host, draft } = shared;
  const words = sharedWords();
  const [nudges, setNudges] = useState(0);
  const dock =
    selected && betsAreOpen(view) ? (
      <>
        <BettorName view={view} player={selected} />
        <SharedDock shared={shared} player={selected} />
      </>
    ) : (
      <>
        <p key={nudges} class={nudges > 0 ? 'nudged' : undefined}>
          {turn?.members ? (
            <Turn shared={shared} player={turn} />
          ) : (
            betsAreOpen(view) && view.players.length > 0 && words.pickRack
          )}
        </p>
        <button type="button" class="button quiet" onClick={onAdd}>
          {formatWords(view).addPlayers}
        </button>
      </>
    );

  const teams = draft.inTeams && (
    <div class="card teams-aside">
      <TeamsPreview draft={draft} />
    </div>
  );

  const sharing = { arriving: draft.arriving };
  return (
    <Stage
      {...{ backend, live, view, slots, refusal }}
      controls={host && <Controls {...host} slots={slots} sharing={sharing} />}
      sharing={{
        ...sharing,
        dock: view.phase === 'lobby' ? teams : dock,
        racks: shared.racks,
        panel: <Panel shared={shared} teamsAside />,
        asks: needsPanel(shared),
        touch: <BettingLayer shared={shared} orientation="lying" onNoRack={() => setNudges(nudges + 1)} />,
      }}
    />
  );
}
