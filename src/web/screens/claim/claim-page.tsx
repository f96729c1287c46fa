import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { randomHex } from '../../../client/backend.ts';
import { CROUPIER } from '../../../table/context.ts';
import { refuse } from '../../../table/refusal.ts';
import { common, ticketWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { recall, remember } from '../../platform/storage/remember.ts';
import { croupierKey, seatKey, takeFragment } from '../../platform/storage/tokens.ts';
import { Problem } from '../../ui/fields.tsx';

const WORTH_RETRYING = ['unreachable', 'storage-failed', 'rate-limited', 'internal'];

/** The ticket and its secret are kept before they are sent, so that a lost answer or a reload does not waste it. */
function takeClaim(code: string): string {
  const key = `claim.${code}`;
  const scanned = takeFragment().slice(0, 128);
  if (scanned && scanned !== recall(key)?.split(' ')[0]) remember(key, `${scanned} ${randomHex(16)}`);
  return recall(key) ?? '';
}

function Claim({ backend, code, go, ticket, secret }: ScreenProps & { ticket: string; secret: string }): JSX.Element {
  const words = ticketWords();
  const request = useRequest();
  const problem = ticket ? request.problem : refuse('unknown-ticket');

  function claim(holding?: string): void {
    void request.run(
      () => backend.claim(code, ticket, secret, holding),
      ({ member, token }) => {
        remember(member === CROUPIER ? croupierKey(code) : seatKey(code), token);
        const path = member === CROUPIER ? `/${code}/croupier` : `/${code}`;
        // Otherwise Back would come here, and be sent forward again.
        history.replaceState(history.state, '', path);
        go(path);
      },
    );
  }
  const claimUnlessSeated = (): void => claim(recall(seatKey(code)));
  useEffect(() => {
    if (ticket) claimUnlessSeated();
  }, []);

  return (
    <main class="page">
      <h1>La Roulette</h1>
      <div class="card">
        <Problem problem={problem} />
        {!problem ? (
          <p role="status">{common().connecting}</p>
        ) : problem.code === 'seat-held' ? (
          <>
            <p>{words.otherSeat}</p>
            <button type="button" class="button primary" onClick={() => go(`/${code}`)}>
              {words.keepSeat}
            </button>
            <button type="button" class="button quiet" onClick={() => claim()}>
              {words.changeSeat}
            </button>
          </>
        ) : WORTH_RETRYING.includes(problem.code) ? (
          <button type="button" class="button primary" onClick={claimUnlessSeated}>
            {common().retry}
          </button>
        ) : (
          <>
            <p>{words.askAgain}</p>
            <button type="button" class="button" onClick={() => go(`/${code}`)}>
              {words.toTable}
            </button>
          </>
        )}
      </div>
    </main>
  );
}

/** `/CODE/claim#TICKET`: takes the desk or a seat, and goes there. */
export function ClaimPage(props: ScreenProps): JSX.Element | null {
  const [claim, setClaim] = useState<string>();
  // After every render, since another ticket may be scanned into the same tab.
  useLayoutEffect(() => setClaim(takeClaim(props.code)));
  if (claim === undefined) return null;
  const [ticket = '', secret = ''] = claim.split(' ');
  return <Claim key={ticket} {...props} ticket={ticket} secret={secret} />;
}
