import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import type { HostView } from '../../../protocol/views/host-views.ts';
import { formatOf } from '../../../table/format.ts';
import { awaitsNumber } from '../../../table/queries.ts';
import { common, deskWords, stageWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { linkWithToken } from '../../platform/storage/tokens.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Rankings } from '../finale/earlier-games.tsx';
import type { HostSlots } from '../slots.ts';
import { PauseButton } from './interval-controls.tsx';
import { AskControls } from './seat-asks.tsx';
import { StepButton, type StepContext } from './step-button.tsx';
import { AddBotButton, AddTableButton, whyNoRoom } from './table-actions.tsx';
import { LinksDialog, PairingDialog } from './ticket.tsx';

interface Props {
  readonly backend: Backend;
  readonly live: LiveTable;
  readonly view: HostView;
  readonly token: string;
  readonly send: Send;
  /** A shared screen has its own racks and number pad, and names that are about to be seated. */
  readonly sharing?: StepContext;
  readonly slots: HostSlots;
}

/** Shown only in a browser that holds the croupier's token. */
export function Controls({ backend, live, view, token, send, sharing, slots }: Props): JSX.Element {
  const words = stageWords();
  const { code, phase, paused, settings } = view;
  const [dialog, setDialog] = useState<'pair' | 'links' | 'games'>();
  const close = (): void => setDialog(undefined);
  const earlierGames = view.earlierGames > 0 && (
    <>
      <IconButton name="podium" label={common().earlierGames} onClick={() => setDialog('games')} />
      {dialog === 'games' && (
        <Dialog title={common().earlierGames} onClose={close}>
          <Rankings backend={backend} view={view} />
        </Dialog>
      )}
    </>
  );
  const asks = <AskControls view={view} send={send} />;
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
        <StepButton view={view} time={live} send={send} slots={slots} />
      </div>
    );
  }
  const numberIsDue = awaitsNumber(view);
  const hasStep = phase === 'lobby' || paused || settings.croupier === 'human';
  // Nobody's device is connected, as after a restart on another address.
  const deserted = !sharing && phase !== 'lobby' && view.players.some(({ bot }) => !bot) && view.connected.length === 0;
  return (
    <div class="controls">
      {asks}
      {phase === 'lobby' && earlierGames}
      {!sharing && (phase === 'lobby' || view.queued > 0) && <AddTableButton view={view} send={send} />}
      {phase === 'lobby' && formatOf(view).allows.practice && (
        <>
          {!sharing && !whyNoRoom(view) && (
            <a class="button quiet" href={`/${code}`} target="_blank" rel="noopener">
              {words.playToo}
            </a>
          )}
          <AddBotButton view={view} send={send} />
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
      {dialog === 'pair' && <PairingDialog backend={backend} view={view} token={token} onClose={close} />}
      {dialog === 'links' && <LinksDialog backend={backend} code={code} onClose={close} />}
      {phase !== 'lobby' && !paused && <PauseButton view={view} live={live} send={send} />}
      {hasStep && !numberIsDue && <StepButton view={view} time={live} send={send} slots={slots} {...sharing} />}
    </div>
  );
}
