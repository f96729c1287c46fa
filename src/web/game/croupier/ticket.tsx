import './ticket.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Backend, systemClock } from '../../../client/backend.ts';
import { refuse } from '../../../table/refusal.ts';
import type { Table } from '../../../table/state.ts';
import { common, ticketWords } from '../../platform/language/words.ts';
import { useJoinOrigins } from '../../platform/live/use-join-origin.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { useTick } from '../../platform/use-redraw.ts';
import { Problem } from '../../ui/problem.tsx';
import { QrCode } from '../../ui/qr-code.tsx';

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  /** The croupier's token. */
  readonly token: string;
  readonly member: string;
  readonly hint: string;
  readonly doneMessage: string;
  readonly onClose: () => void;
}

/** A one-time QR code for the desk or a seat, until it is used or runs out. */
export function Ticket({ backend, table, token, member, hint, doneMessage, onClose }: Props): JSX.Element {
  const words = ticketWords();
  const origins = useJoinOrigins(backend);
  const request = useRequest();
  const claims = table.claims[member] ?? 0;
  const [claimsBefore] = useState(claims);
  const [issued, setIssued] = useState<{ ticket: string; endsAt: number }>();
  useTick(500);

  function renew(): void {
    // Counted from the request, so that the screen never promises more time than the server gives.
    const askedAt = systemClock.elapsed();
    setIssued(undefined);
    void request.run(
      () => backend.ticket(table.code, member, token),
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
  const url = issued && !expired && origins && `${origins[0]}/${table.code}/claim#${issued.ticket}`;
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
