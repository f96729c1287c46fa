import type { JSX } from 'preact';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { AddBotButton } from '../../game/croupier/add-bot-button.tsx';
import { RecordButton } from '../../game/croupier/record-button.tsx';
import { TableActions } from '../../game/croupier/table-actions.tsx';
import { EarlierGames } from '../../game/finale/earlier-games.tsx';
import { common, playerWords, sharedWords, stageWords, standWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Invitation } from '../../ui/invitation.tsx';
import { LanguageButton } from '../../ui/language-button.tsx';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  readonly onAdd: () => void;
  readonly onClose: () => void;
}

/** All that is not the next step of the game. */
export function Menu({ shared, onAdd, onClose }: Props): JSX.Element {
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
    <Dialog title={playerWords().menu} onClose={onClose}>
      {history.length > 0 && <LastNumbers history={history} />}
      {croupierToken && phase !== 'finished' && <TableActions table={table} send={send} />}
      {playing && (
        <button type="button" class="button quiet" onClick={add}>
          {table.settings.stand ? standWords().comings : sharedWords().addPlayers}
        </button>
      )}
      {croupierToken && phase === 'lobby' && <AddBotButton table={table} send={send} />}
      <EarlierGames backend={backend} table={table} />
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
    </Dialog>
  );
}
