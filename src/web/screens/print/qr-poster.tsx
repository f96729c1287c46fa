import type { JSX } from 'preact';
import { common, printWords, stageWords } from '../../i18n/words.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { Heading } from './parts.tsx';

export function QrPoster({ origin, code }: { origin: string; code: string }): JSX.Element {
  const words = printWords().poster;
  const url = `${origin}/${code}`;
  return (
    <div class="kit-poster">
      <Heading title={stageWords().scan} />
      <p>{words.wifi}</p>
      <QrCode url={url} label={common().qr(url)} />
      <b class="kit-code">{code}</b>
      <p>
        {words.type}
        <br />
        <b>{url}</b>
      </p>
    </div>
  );
}
