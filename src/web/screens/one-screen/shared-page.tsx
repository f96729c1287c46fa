import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Table } from '../../../table/state.ts';
import type { ScreenProps } from '../../app/screen.ts';
import { sharedWords, standWords } from '../../i18n/words.ts';
import { Waiting } from '../../live/notices.tsx';
import { type CroupierAccess, useCroupier } from '../../live/use-croupier.ts';
import { HandBackAfterShow } from '../../stand/hand-back-dialog.tsx';
import { dropSharedSeats, sharedTokens } from '../../storage/shared-seats.ts';
import { useOtherTabs } from '../../storage/use-other-tabs.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useMedia } from '../../ui/use-media.ts';
import { AbsentSeats } from './absent-seats.tsx';
import { NamesForm } from './names-form.tsx';
import { PassAndPlay } from './pass-and-play.tsx';
import { SharedStage } from './shared-stage.tsx';
import { StandCounter } from './stand-counter.tsx';
import { useSharedTable } from './use-shared-table.ts';

/** A phone, a tablet, or a window as small. A classroom's touch board is wider. */
const PASSED_ROUND =
  '(pointer: coarse) and (max-width: 1400px), (max-width: 1099px), (max-height: 559px), (orientation: portrait)';

interface Props extends ScreenProps {
  readonly access: CroupierAccess;
  readonly table: Table;
  readonly onSeats: () => void;
}

function SharedScreen({ backend, access, table, onSeats }: Props): JSX.Element {
  const shared = useSharedTable(backend, access, table, onSeats);
  const Screen = useMedia(PASSED_ROUND) ? PassAndPlay : SharedStage;
  // A game that was opened in another browser has its players, and no rack here.
  const [adding, setAdding] = useState<boolean>();
  const hasNoRack = shared.seated.length === 0 && shared.absent.length > 0 && shared.croupierToken !== undefined;
  const { stand } = table.settings;
  const close = (): void => setAdding(false);
  return (
    <>
      <Screen shared={shared} onAdd={() => setAdding(true)} />
      {(adding ?? hasNoRack) && table.phase !== 'lobby' && table.phase !== 'finished' && (
        <Dialog title={stand ? standWords().comings : sharedWords().who} onClose={close}>
          <AbsentSeats shared={shared} onAllTaken={close} />
          {stand ? (
            <StandCounter shared={shared} onDone={close} />
          ) : (
            <NamesForm table={table} draft={shared.draft} onSeated={close} />
          )}
        </Dialog>
      )}
      {stand && shared.croupierToken && (
        <HandBackAfterShow table={table} live={shared.live} token={shared.croupierToken} />
      )}
    </>
  );
}

/** `/CODE/shared`: one screen, for each seat whose token this device holds. */
export function SharedPage(props: ScreenProps): JSX.Element {
  const { code } = props;
  const access = useCroupier(props, { screen: 'stage', seats: sharedTokens(code) });
  const { live } = access;
  const redraw = useOtherTabs();
  useLayoutEffect(() => {
    const dead = sharedTokens(code).filter((token) => live.memberOf(token) === null);
    if (dead.length === 0) return;
    dropSharedSeats(code, dead);
    redraw();
  });
  if (!live.table || live.failure) return <Waiting live={live} />;
  return <SharedScreen {...props} access={access} table={live.table} onSeats={redraw} />;
}
