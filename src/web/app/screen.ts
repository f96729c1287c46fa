import type { Backend } from '../../client/backend.ts';

export interface ScreenProps {
  readonly backend: Backend;
  /** Empty on pages with no table. */
  readonly code: string;
  readonly go: (path: string) => void;
}
