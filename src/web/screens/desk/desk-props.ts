import type { Backend } from '../../../client/backend.ts';
import type { Table } from '../../../table/state.ts';
import type { Sender } from '../../platform/live/use-sender.ts';

/** What the parts of the desk work with. */
export interface DeskProps extends Sender {
  readonly backend: Backend;
  readonly table: Table;
  /** The croupier's token. */
  readonly token: string;
}
