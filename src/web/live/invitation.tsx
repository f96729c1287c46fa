import './invitation.css';
import type { JSX } from 'preact';
import type { Backend } from '../../client/backend.ts';
import { common } from '../i18n/words.ts';
import { QrCode } from '../ui/qr-code.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useJoinOrigins } from './use-join-origin.ts';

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
