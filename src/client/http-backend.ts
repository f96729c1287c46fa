import type { Cancel } from '../protocol/clock.ts';
import type { Channel, ClientFrame } from '../protocol/frames.ts';
import { TOKENS_HEADER } from '../protocol/held-tokens.ts';
import type { Refusal } from '../table/refusal.ts';
import type { Backend } from './backend.ts';
import type { ChannelEvents } from './connection.ts';

const TIMEOUT_MS = 10_000;
/** A hall's record runs to tens of megabytes. */
const RECORD_TIMEOUT_MS = 300_000;

/** `heldFor` gives the tokens and keys that this device has for a table. `isMetered` is as in `Dial`. */
export function httpBackend(
  origin: string,
  heldFor: (code: string) => readonly string[] = () => [],
  isMetered = false,
): Backend {
  async function call<Answer>(path: string, body?: object, token?: string, method = 'POST'): Promise<Answer | Refusal> {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), path.endsWith('/record') ? RECORD_TIMEOUT_MS : TIMEOUT_MS);
    const [, , code] = path.split('/');
    const held = code && heldFor(code).join(' ');
    const headers = {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(held && { [TOKENS_HEADER]: held }),
    };
    const post = body && { method, body: JSON.stringify(body) };
    try {
      const response = await fetch(`${origin}/api${path}`, { ...post, headers, signal: abort.signal });
      const answer: unknown = await response.json();
      return response.ok ? (answer as Answer) : (answer as { error: Refusal }).error;
    } finally {
      clearTimeout(timer);
    }
  }

  function openSocket(code: string, events: ChannelEvents): Channel {
    const socket = new WebSocket(`${origin.replace(/^http/, 'ws')}/api/tables/${code}/live?feed`);
    socket.onopen = () => socket.send(JSON.stringify({ type: 'knock', tokens: heldFor(code) } satisfies ClientFrame));
    socket.onmessage = ({ data }) => events.onMessage(String(data));
    socket.onclose = () => events.onClose();
    return socket;
  }

  function checkHealth(onAnswer: () => void): Cancel {
    const abort = new AbortController();
    fetch(`${origin}/healthz`, { cache: 'no-store', signal: abort.signal }).then(
      ({ ok }) => ok && !abort.signal.aborted && onAnswer(),
      () => {},
    );
    return () => abort.abort();
  }

  return {
    owner: {
      tables: (key) => call('/tables', undefined, key),
      takeDesk: (code, key) => call(`/tables/${code}/desks`, {}, key),
    },
    info: () => call('/server'),
    open: (opening, key) => call('/tables', opening, key),
    remove: (code, croupierToken) => call(`/tables/${code}`, {}, croupierToken, 'DELETE'),
    join: (code, arrival, croupierToken) => call(`/tables/${code}/players`, arrival, croupierToken),
    watch: (code, arrival) => call(`/tables/${code}/spectators`, arrival),
    ticket: (code, member, croupierToken) => call(`/tables/${code}/tickets`, { member }, croupierToken),
    claim: (code, ticket, secret, holding) => call(`/tables/${code}/claims`, { ticket, secret, holding }),
    unpair: (code, croupierToken) => call(`/tables/${code}/desks`, {}, croupierToken, 'DELETE'),
    record: (code) => call(`/tables/${code}/record`),
    game: (code, number) => call(`/tables/${code}/games/${number}`),
    story: (code) => call(`/tables/${code}/story`),
    dial: (code) =>
      Object.assign((events: ChannelEvents) => openSocket(code, events), isMetered ? { isMetered } : { checkHealth }),
  };
}
