import type { JSX } from 'preact';
import { type Backend, randomHex } from '../../../client/backend.ts';
import { galleryWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Problem } from '../../ui/problem.tsx';

interface Props {
  readonly backend: Backend;
  readonly code: string;
  readonly token: string;
  readonly onEntered: (token: string, member: string) => void;
}

/** For a finalist who left to watch. A final has no queue, so they join again with the token that they hold. */
export function BackToFinal({ backend, code, token, onEntered }: Props): JSX.Element {
  const { busy, problem, run } = useRequest();
  const sit = (): Promise<void> =>
    run(
      () => backend.join(code, { name: '', secret: randomHex(16), holding: token }),
      (seat) => onEntered(seat.token, seat.playerId),
    );
  return (
    <>
      {problem && <Problem problem={problem} />}
      <button type="button" class="button quiet" aria-disabled={busy} onClick={sit}>
        {galleryWords().play}
      </button>
    </>
  );
}
