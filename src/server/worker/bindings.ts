// What the platform gives the Worker and its objects: see hosted/wrangler.json.
import type { Services } from '../../room/services.ts';
import { AllowanceSpent, storageRefusal } from '../../room/storage/store.ts';
import type { Refusal } from '../../table/refusal.ts';
import type { Incoming } from '../request-guard.ts';

export interface Bindings {
  readonly ASSETS: Fetcher;
  readonly TABLES: DurableObjectNamespace;
  readonly GATE: DurableObjectNamespace;
  /** Needed to open a table, if it is set. */
  readonly ROULETTE_KEY?: string;
  /** `eu` keeps every object in the European Union. */
  readonly JURISDICTION?: DurableObjectJurisdiction | '';
  /** How much of a free account's day one address may use. */
  readonly VISITOR_SHARE: number;
}

/** `Calls` are the object's methods. */
export function objectNamed<Calls>(env: Bindings, kind: 'TABLES' | 'GATE', name: string): Calls & Fetcher {
  const namespace = env.JURISDICTION ? env[kind].jurisdiction(env.JURISDICTION) : env[kind];
  return namespace.get(namespace.idFromName(name)) as Calls & DurableObjectStub;
}

export function incomingOf({ headers }: Request): Incoming {
  return { header: (name) => headers.get(name) ?? undefined, peer: headers.get('CF-Connecting-IP') ?? '' };
}

/** The platform tells a spent allowance from any other failure only in words. */
export function classifyError(error: unknown): unknown {
  return /Exceeded allowed .* free tier/i.test(String(error)) ? new AllowanceSpent(String(error)) : error;
}

/** An error's cause may quote an entry, and so a name: only the error itself is logged. */
export const report: Services['report'] = (problem, error) =>
  console.error(problem, error instanceof Error ? error.stack : '');

/** For a call to another object that has thrown. */
export function refusalForError(error: unknown): Refusal {
  report('An object did not answer', error);
  return storageRefusal(classifyError(error));
}
