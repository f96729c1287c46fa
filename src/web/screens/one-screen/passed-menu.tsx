import type { JSX } from 'preact';
import { AddBotButton } from '../../croupier/add-bot-button.tsx';
import { TableActions } from '../../croupier/table-actions.tsx';
import { RecordButton } from '../../export/record-button.tsx';
import { common, playerWords, sharedWords, stageWords, standWords } from '../../i18n/words.ts';
import { Invitation } from '../../live/invitation.tsx';
import type { Send } from '../../live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { EarlierGames } from '../../ui/earlier-games.tsx';
import { LanguageButton } from '../../ui/language-button.tsx';
import { LastNumbers } from '../../ui/plate.tsx';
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
