import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import { awaitsNumber, earlierGameCount, whyNoSeat } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { AddTableButton } from '../../formats/hall/add-table-button.tsx';
import { common, deskWords, stageWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { linkWithToken } from '../../platform/storage/tokens.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Rankings } from '../finale/earlier-games.tsx';
import { AddBotButton } from './add-bot-button.tsx';
import { LinksDialog } from './links-dialog.tsx';
import { PairingDialog } from './pairing-dialog.tsx';
import { AskControls } from './seat-asks.tsx';
import { StepButton } from './step-button.tsx';

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  readonly token: string;
  readonly send: Send;
  /** A shared screen has its own racks and number pad, and names that are about to be seated. */
  readonly sharing?: { readonly arriving: number };
  readonly connected: readonly string[];
}

/** Shown only in a browser that holds the croupier's token. */
export function Controls({ backend, table, token, send, sharing, connected }: Props): JSX.Element {
  const words = stageWords();
  const { code, phase, paused, settings } = table;
  const [dialog, setDialog] = useState<'pair' | 'links' | 'games'>();
  const close = (): void => setDialog(undefined);
  const earlierGames = earlierGameCount(table) > 0 && (
    <>
      <IconButton name="podium" label={common().earlierGames} onClick={() => setDialog('games')} />
      {dialog === 'games' && (
        <Dialog title={common().earlierGames} onClose={close}>
          <Rankings backend={backend} table={table} />
        </Dialog>
      )}
    </>
  );
  const asks = <AskControls table={table} connected={connected} send={send} />;
  if (phase === 'finished') {
    return (
      <div class="controls">
        {asks}
        {earlierGames}
        <a class="button quiet" href={linkWithToken(code, 'croupier')} target="desk">
          {words.desk}
        </a>
        <a class="button" href="/">
          {words.newTable}
        </a>
        <StepButton table={table} send={send} />
      </div>
    );
  }
  const numberIsDue = awaitsNumber(table);
  const hasStep = phase === 'lobby' || paused || settings.croupier === 'human';
  // Nobody's device is connected, as after a restart on another address.
  const deserted = !sharing && phase !== 'lobby' && table.players.some(({ bot }) => !bot) && connected.length === 0;
  return (
    <div class="controls">
      {asks}
      {phase === 'lobby' && earlierGames}
      {!sharing && (phase === 'lobby' || Boolean(table.totals?.queued)) && <AddTableButton table={table} send={send} />}
      {phase === 'lobby' && !settings.stand && (
        <>
          {!sharing && !whyNoSeat(table, true) && (
            <a class="button quiet" href={`/${code}`} target="_blank" rel="noopener">
              {words.playToo}
            </a>
          )}
          {!table.final && <AddBotButton table={table} send={send} />}
          <button type="button" class="button quiet" onClick={() => send({ type: 'practice' })}>
            {common().practice}
          </button>
        </>
      )}
      {deserted && (
        <a class="button quiet" href={`/${code}/shared`}>
          {words.shareInstead}
        </a>
      )}
      <a
        class={`button ${numberIsDue && !sharing ? 'primary' : 'quiet'}`}
        href={linkWithToken(code, 'croupier')}
        target="desk"
      >
        {numberIsDue && !sharing ? words.enterNumber : words.desk}
      </a>
      {!backend.inPage && <IconButton name="phone" label={words.pair} onClick={() => setDialog('pair')} />}
      {!backend.inPage && phase === 'lobby' && (
        <IconButton name="share" label={deskWords().shareLink} onClick={() => setDialog('links')} />
      )}
      {dialog === 'pair' && <PairingDialog backend={backend} table={table} token={token} onClose={close} />}
      {dialog === 'links' && <LinksDialog backend={backend} code={code} onClose={close} />}
      {phase !== 'lobby' && !paused && (
        <IconButton name="pause" label={common().pause} onClick={() => send({ type: 'pause' })} />
      )}
      {hasStep && !numberIsDue && <StepButton table={table} send={send} arriving={sharing?.arriving} />}
    </div>
  );
}
