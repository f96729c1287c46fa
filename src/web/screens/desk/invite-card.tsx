import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { networkWords } from '../../platform/language/words.ts';
import { Invitation } from '../../ui/invitation.tsx';

/** For a host who has no big screen yet. */
export function InviteCard({ backend, code }: { backend: Backend; code: string }): JSX.Element {
  const words = networkWords();
  return (
    <section class="card invite-card">
      <h2>{words.invite}</h2>
      <b class="code">{code}</b>
      <Invitation backend={backend} code={code} />
      <p class="hint">{words.onTv(location.host)}</p>
    </section>
  );
}
