import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { common, deskWords, networkWords } from '../../platform/language/words.ts';
import { useJoinOrigins } from '../../platform/live/use-join-origin.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ShareLink } from '../../ui/invitation.tsx';

interface Props {
  readonly backend: Backend;
  readonly code: string;
  readonly onClose: () => void;
}

/** The links to send to guests and to a TV. Neither carries a key. */
export function LinksDialog({ backend, code, onClose }: Props): JSX.Element {
  const words = deskWords();
  const origins = useJoinOrigins(backend);
  const url = origins?.[0] && `${origins[0]}/${code}`;
  return (
    <Dialog title={words.shareLink} onClose={onClose}>
      {origins && !url && <p>{common().noNetwork}</p>}
      {url && (
        <>
          <ShareLink label={common().playersLink} url={url} />
          <ShareLink label={words.tvLink} url={`${url}/stage`} />
          <p class="hint">{(IS_HOSTED ? networkWords() : words).linksHint}</p>
        </>
      )}
    </Dialog>
  );
}
