import type { JSX } from 'preact';
import type { Send } from '../../app/use-sender.ts';
import { RecordButton } from '../../export/record-button.tsx';
import { common } from '../../i18n/common.ts';
import { playerWords } from '../../i18n/player.ts';
import { sharedWords } from '../../i18n/shared.ts';
import { stageWords } from '../../i18n/stage.ts';
import { EarlierGames } from '../../parts/earlier-games.tsx';
import { LanguageButton } from '../../parts/language-button.tsx';
import { LastNumbers } from '../../parts/plate.tsx';
import { Sheet } from '../../parts/sheet.tsx';
import { TableActions } from '../desk/table-actions.tsx';
import { Invitation } from '../player/invitation.tsx';
import { AddBotButton } from '../stage/add-bot-button.tsx';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  readonly onAdd: () => void;
  readonly onClose: () => void;
}

/** All that is not the next step of the game. */
export function PassedMenu({ shared, onAdd, onClose }: Props): JSX.Element {
  const { backend, table, croupierToken, asCroupier } = shared;
  const { code, phase, history } = table;
  const playing = phase !== 'lobby' && phase !== 'finished';

  const send: Send = (command) => {
    onClose();
    return asCroupier(command);
  };
  function add(): void {
    onClose();
    onAdd();
  }

  return (
    <Sheet title={playerWords().menu} onClose={onClose}>
      {history.length > 0 && <LastNumbers history={history} />}
      {croupierToken && phase !== 'finished' && <TableActions table={table} send={send} />}
      {playing && (
        <button type="button" class="button quiet" onClick={add}>
          {sharedWords().addPlayers}
        </button>
      )}
      {croupierToken && phase === 'lobby' && <AddBotButton table={table} send={send} />}
      <EarlierGames table={table} />
      {backend.inPage ? (
        <RecordButton backend={backend} code={code} />
      ) : (
        <details>
          <summary>{playerWords().invite}</summary>
          <Invitation backend={backend} code={code} />
        </details>
      )}
      <div class="row">
        {croupierToken && (
          <a class="button quiet grow" href={`/${code}/croupier`}>
            {stageWords().desk}
          </a>
        )}
        <a class="button quiet grow" href="/">
          {common().home}
        </a>
        <LanguageButton />
      </div>
    </Sheet>
  );
}
