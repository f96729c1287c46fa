import type { Backend } from '../../client/backend.ts';

export interface ScreenProps {
  readonly backend: Backend;
  /** Empty on the home page. */
  readonly code: string;
  readonly go: (path: string) => void;
}
