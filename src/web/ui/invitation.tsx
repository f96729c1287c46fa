import './invitation.css';
import type { JSX } from 'preact';
import type { Backend } from '../../client/backend.ts';
import { common } from '../platform/language/words.ts';
import { useJoinOrigins } from '../platform/live/use-join-origin.ts';
import { QrCode } from './qr-code.tsx';
import { ShareLink } from './share-link.tsx';

export function Invitation({ backend, code }: { backend: Backend; code: string }): JSX.Element | null {
  const origins = useJoinOrigins(backend);
  if (!origins) return null;
  if (!origins[0]) return <p class="hint">{common().noNetwork}</p>;
  const url = `${origins[0]}/${code}`;
  return (
    <div class="invitation">
      <QrCode url={url} label={common().qr(url)} />
      <ShareLink label={common().playersLink} url={url} />
    </div>
  );
}
