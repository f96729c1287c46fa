import type { JSX } from 'preact';
import { TapisButton } from '../../game/betting/tapis-choice.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { AddBotButton, TableActions } from '../../game/croupier/table-actions.tsx';
import { BetsButton, RecordButton } from '../../game/finale/downloads.tsx';
import { EarlierGames } from '../../game/finale/earlier-games.tsx';
import { formatWords } from '../../game/ritual/format-words.ts';
import { common, playerWords, stageWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Invitation } from '../../ui/invitation.tsx';
import { LanguageButton } from '../../ui/tool-buttons.tsx';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  readonly onAdd: () => void;
  readonly onClose: () => void;
}

/** All that is not the next step of the game. */
export function Menu({ shared, onAdd, onClose }: Props): JSX.Element {
  const { backend, view, host, tapis } = shared;
  const { code, phase, history } = view;
  const playing = phase !== 'lobby' && phase !== 'finished';

  const send: Send = async (command) => {
    onClose();
    return host?.send(command) ?? false;
  };
  function add(): void {
    onClose();
    onAdd();
  }
  function switchTapis(): void {
    onClose();
    tapis.toggle();
  }

  return (
    <Dialog title={playerWords().menu} onClose={onClose}>
      {history.length > 0 && <LastNumbers history={history} />}
      {host && phase !== 'finished' && <TableActions view={view} send={send} />}
      {playing && (
        <button type="button" class="button quiet" onClick={add}>
          {formatWords(view).addPlayers}
        </button>
      )}
      {playing && <TapisButton {...tapis} toggle={switchTapis} />}
      {host && phase === 'lobby' && <AddBotButton view={view} send={send} />}
      <EarlierGames backend={backend} view={view} />
      {phase === 'finished' && <BetsButton backend={backend} code={code} />}
      {backend.inPage ? (
        <RecordButton backend={backend} code={code} />
      ) : (
        <details>
          <summary>{playerWords().invite}</summary>
          <Invitation backend={backend} code={code} />
        </details>
      )}
      <div class="row">
        {host && (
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
