// How a server connects to PostgreSQL, and what it says when it cannot.
import type pg from 'pg';
import { StoreError } from './store-error.ts';

const CONNECT_MS = 5_000;
/** The database gives up before we do, so that a write which we called failed does not commit later. */
const STATEMENT_MS = 8_000;
export const QUERY_MS = 10_000;

/** Node's codes for a certificate that no known authority signed, or that names another host. */
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_ALTNAME/;

/** Where a database is, without its user or password. */
export function placeOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host + new URL(url).pathname : 'PostgreSQL';
}

/** pg takes these modes to mean `verify-full`, and says so in a page of warnings unless it is spelled out. */
function withPlainSslMode(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');
}

export function configOf(url: string): pg.ClientConfig {
  return {
    connectionString: withPlainSslMode(url),
    application_name: 'la-roulette',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
  };
}

/** Set by a statement, because PgBouncer refuses it as a start-up parameter. */
export function limitStatements(client: pg.ClientBase): Promise<unknown> {
  return client.query(`SET statement_timeout = ${STATEMENT_MS}`);
}

export function connectionErrorOf(error: unknown, url: string): StoreError {
  if (error instanceof StoreError) return error;
  const untrusted = UNTRUSTED.test((error as NodeJS.ErrnoException).code ?? '');
  return new StoreError(untrusted ? 'untrusted' : 'unreachable', placeOf(url), error);
}
