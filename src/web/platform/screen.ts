import type { Backend } from '../../client/backend.ts';

export interface ScreenProps {
  readonly backend: Backend;
  /** Empty on pages with no table. */
  readonly code: string;
  /** As it is in the address bar, with its query. */
  readonly path: string;
  readonly go: (path: string) => void;
}
