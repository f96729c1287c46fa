import './croupier.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import { systemClock } from '../../../protocol/clock.ts';
import type { HostView } from '../../../protocol/views/host-views.ts';
import { CROUPIER } from '../../../table/context.ts';
import { refuse } from '../../../table/refusal.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { useTick } from '../../platform/hooks.ts';
import { common, deskWords, networkWords, ticketWords } from '../../platform/language/words.ts';
import { useJoinOrigins } from '../../platform/live/use-join-origin.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { QrCode, ShareLink } from '../../ui/invitation.tsx';

interface Props {
  readonly backend: Backend;
  readonly view: HostView;
  /** The croupier's token. */
  readonly token: string;
  readonly member: string;
  readonly hint: string;
  readonly doneMessage: string;
  readonly onClose: () => void;
}

/** A one-time QR code for the desk or a seat, until it is used or runs out. */
export function Ticket({ backend, view, token, member, hint, doneMessage, onClose }: Props): JSX.Element {
  const words = ticketWords();
  const origins = useJoinOrigins(backend);
  const request = useRequest();
  const claims = view.claims[member] ?? 0;
  const [claimsBefore] = useState(claims);
  const [issued, setIssued] = useState<{ ticket: string; endsAt: number }>();
  useTick(500);

  function renew(): void {
    // Counted from the request, so that the screen never promises more time than the server gives.
    const askedAt = systemClock.elapsed();
    setIssued(undefined);
    void request.run(
      () => backend.ticket(view.code, member, token),
      ({ ticket, expiresInMs }) => setIssued({ ticket, endsAt: askedAt + expiresInMs }),
    );
  }
  useEffect(renew, []);

  if (claims > claimsBefore) {
    return (
      <>
        <p role="alert">{doneMessage}</p>
        <button type="button" class="button primary" onClick={onClose}>
          OK
        </button>
      </>
    );
  }
  if (origins?.length === 0) return <p>{common().noNetwork}</p>;

  const seconds = Math.ceil(((issued?.endsAt ?? 0) - systemClock.elapsed()) / 1000);
  const expired = issued !== undefined && seconds <= 0;
  const url = issued && !expired && origins && `${origins[0]}/${view.code}/claim#${issued.ticket}`;
  return (
    <>
      <p>{hint}</p>
      {url && (
        <div class="ticket">
          {/* A link, so that it can be copied for a device with no camera. A stray tap must not use it up. */}
          <a href={url} onClick={(event) => event.preventDefault()}>
            <QrCode url={url} label={words.qr} />
          </a>
          <p class="hint">{words.validFor(seconds)}</p>
        </div>
      )}
      <Problem problem={expired ? refuse('ticket-expired') : request.problem} />
      <button
        type="button"
        class={`button ${expired ? 'primary' : 'quiet'}`}
        aria-disabled={request.busy}
        onClick={renew}
      >
        {words.renew}
      </button>
    </>
  );
}

interface PairingDialogProps {
  readonly backend: Backend;
  readonly view: HostView;
  /** The croupier's token. */
  readonly token: string;
  readonly onClose: () => void;
}

/** Gives the desk to a phone. */
export function PairingDialog(props: PairingDialogProps): JSX.Element {
  const words = ticketWords();
  return (
    <Dialog title={words.pair} onClose={props.onClose}>
      <Ticket {...props} member={CROUPIER} hint={words.pairHint} doneMessage={words.paired} />
    </Dialog>
  );
}

interface LinksDialogProps {
  readonly backend: Backend;
  readonly code: string;
  readonly onClose: () => void;
}

/** The links to send to guests and to a TV. Neither carries a key. */
export function LinksDialog({ backend, code, onClose }: LinksDialogProps): JSX.Element {
  const words = deskWords();
  const origins = useJoinOrigins(backend);
  const url = origins?.[0] && `${origins[0]}/${code}`;
  return (
    <Dialog title={words.shareLink} onClose={onClose}>
      {origins && !url && <p>{common().noNetwork}</p>}
      {url && (
        <>
          <ShareLink label={common().playersLink} url={url} />
          <ShareLink label={words.tvLink} url={`${url}/stage`} />
          <p class="hint">{(IS_HOSTED ? networkWords() : words).linksHint}</p>
        </>
      )}
    </Dialog>
  );
}
