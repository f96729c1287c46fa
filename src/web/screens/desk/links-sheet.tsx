import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { useJoinOrigins } from '../../app/use-join-origin.ts';
import { common } from '../../i18n/common.ts';
import { deskWords } from '../../i18n/desk.ts';
import { ShareLink } from '../../parts/share-link.tsx';
import { Sheet } from '../../parts/sheet.tsx';

interface Props {
  readonly backend: Backend;
  readonly code: string;
  readonly onClose: () => void;
}

/** The links to send to guests and to a TV. Neither carries a key. */
export function LinksSheet({ backend, code, onClose }: Props): JSX.Element {
  const words = deskWords();
  const origins = useJoinOrigins(backend);
  const url = origins?.[0] && `${origins[0]}/${code}`;
  return (
    <Sheet title={words.shareLink} onClose={onClose}>
      {origins && !url && <p>{common().noNetwork}</p>}
      {url && (
        <>
          <ShareLink label={common().playersLink} url={url} />
          <ShareLink label={words.tvLink} url={`${url}/stage`} />
          <p class="hint">{words.linksHint}</p>
        </>
      )}
    </Sheet>
  );
}
