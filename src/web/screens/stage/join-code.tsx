import type { JSX } from 'preact';
import { common } from '../../i18n/common.ts';
import { stageWords } from '../../i18n/stage.ts';
import { Fit } from '../../parts/fit.tsx';
import { QrCode } from '../../parts/qr-code.tsx';

interface Props {
  readonly origins: readonly string[] | undefined;
  readonly code: string;
}

export function JoinPoster({ origins, code }: Props): JSX.Element {
  const url = origins?.[0] && `${origins[0]}/${code}`;
  return (
    <div class="join-poster">
      <p>{origins && (url ? stageWords().scan : common().noNetwork)}</p>
      {url && <QrCode url={url} label={common().qr(url)} />}
      <b class="code">{code}</b>
      {url && <Fit text={url} />}
    </div>
  );
}

export function JoinCorner({ origins, code }: Props): JSX.Element {
  const url = origins?.[0] && `${origins[0]}/${code}`;
  return (
    <div class="join-corner">
      {url ? <QrCode url={url} label={common().qr(url)} /> : stageWords().toPlay}
      <b class="code">{code}</b>
    </div>
  );
}
