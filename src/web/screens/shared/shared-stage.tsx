import './shared-stage.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { betsAreOpen } from '../../../table/queries.ts';
import { Dock } from '../../game/betting/dock.tsx';
import { Controls } from '../../game/croupier/controls.tsx';
import { Stage } from '../../game/stage/stage.tsx';
import { sharedWords, standWords } from '../../platform/language/words.ts';
import { BettingLayer } from './betting-layer.tsx';
import { BettorName } from './bettor-name.tsx';
import { needsPanel, Panel } from './panel.tsx';
import { racksOf } from './racks.ts';
import { TeamsPreview } from './teams/team-fields.tsx';
import { Turn } from './turn.tsx';
import type { SharedTable } from './use-shared-table.ts';

/** On a laptop or a big screen, which everybody sees at once: the stage, with a rack for each player. */
export function SharedStage({ shared, onAdd }: { shared: SharedTable; onAdd: () => void }): JSX.Element {
  const { backend, live, table, refusal, selected, stake, setStake, sendAs, croupierToken, asCroupier, draft } = shared;
  const words = sharedWords();
  const [nudges, setNudges] = useState(0);
  // Here people often go on without « Prêt », so a team that has bet is not called again.
  const team = shared.toBet.find(({ members, placings }) => members && placings.length === 0);

  const dock =
    selected && betsAreOpen(table) ? (
      <>
        <BettorName table={table} player={selected} />
        <Dock table={table} player={selected} stake={stake} onStake={setStake} send={sendAs(selected.id)} />
      </>
    ) : (
      <>
        <p key={nudges} class={nudges > 0 ? 'nudged' : undefined}>
          {team ? (
            <Turn shared={shared} player={team} />
          ) : (
            betsAreOpen(table) && table.players.length > 0 && words.pickRack
          )}
        </p>
        <button type="button" class="button quiet" onClick={onAdd}>
          {table.settings.stand ? standWords().comings : words.addPlayers}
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
      {...{ backend, live, table, refusal }}
      controls={
        croupierToken && (
          <Controls
            {...{ backend, table, sharing }}
            connected={live.status.connected}
            token={croupierToken}
            send={asCroupier}
          />
        )
      }
      sharing={{
        ...sharing,
        dock: table.phase === 'lobby' ? teams : dock,
        racks: racksOf(shared),
        panel: <Panel shared={shared} teamsAside />,
        asks: needsPanel(shared),
        touch: <BettingLayer shared={shared} orientation="lying" onNoRack={() => setNudges(nudges + 1)} />,
      }}
    />
  );
}
