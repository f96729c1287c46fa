import type { Story } from '../analysis/story/story.ts';
import type {
  Admitted,
  GameRecord,
  IssuedTicket,
  OpenedTable,
  ReopenedTable,
  ServerInfo,
  TableList,
  TakenPlace,
  TakenSeat,
  UnreadableGame,
} from '../protocol/answers.ts';
import type { Refusal } from '../table/refusal.ts';
import type { Settings } from '../table/settings.ts';
import type { FinishedGame } from '../table/state.ts';
import type { Dial } from './connection.ts';

export type Opening = Partial<Settings> & { readonly bots?: number };

interface Arrival {
  readonly name: string;
  readonly secret: string;
  /** The token that this device had, which leads back to a seat that it left. */
  readonly holding?: string;
  readonly fresh?: boolean;
  /** In a hall. */
  readonly table?: number;
  /** At a stand. */
  readonly chips?: number;
}

/** Where tables live. A call rejects only when there is no answer at all. */
export interface Backend {
  /** Set when the tables live in this page, where no other device can reach them. */
  readonly inPage?: true;
  /** What the owner's key opens. A page that holds its own tables needs no key. */
  readonly owner?: {
    tables(key: string): Promise<TableList | Refusal>;
    takeDesk(code: string, key: string): Promise<Admitted | Refusal>;
  };
  /** Opens a game that was saved to a file. Only a page that holds its own tables can. */
  reopen?(file: Blob): Promise<ReopenedTable | UnreadableGame>;
  info(): Promise<ServerInfo | Refusal>;
  open(opening: Opening, key?: string): Promise<OpenedTable | Refusal>;
  remove(code: string, croupierToken: string): Promise<object | Refusal>;
  /** With the croupier's token, it passes the lock, and may give somebody who left a `fresh` start. */
  join(code: string, arrival: Arrival, croupierToken?: string): Promise<TakenSeat | Refusal>;
  watch(code: string, arrival: Arrival): Promise<TakenPlace | Refusal>;
  ticket(code: string, member: string, croupierToken: string): Promise<IssuedTicket | Refusal>;
  /** It refuses to replace the seat whose token is `holding`. */
  claim(code: string, ticket: string, secret: string, holding?: string): Promise<Admitted | Refusal>;
  /** Takes the desk back from the devices that were paired. */
  unpair(code: string, croupierToken: string): Promise<object | Refusal>;
  record(code: string): Promise<GameRecord | Refusal>;
  /** A finished game, counted from 1. */
  game(code: string, number: number): Promise<FinishedGame | Refusal>;
  story(code: string): Promise<Story | Refusal>;
  dial(code: string): Dial;
}

/** `crypto.randomUUID` does not exist on plain http. */
export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}
